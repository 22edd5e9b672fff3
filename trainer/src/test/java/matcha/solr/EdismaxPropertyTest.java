package matcha.solr;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import matcha.testing.Shop;
import org.apache.solr.client.solrj.SolrQuery;
import org.apache.solr.common.SolrException;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;

/**
 * Random queries and parameters, against plain edismax. A failure names the request, which replays
 * it.
 */
class EdismaxPropertyTest extends EnglishShopTest {
  private static final List<String> WORDS =
      List.of(
          "sofa",
          "Sofas",
          "couch",
          "settee",
          "bank",
          "river",
          "loan",
          "shore",
          "leather",
          "suede",
          "red",
          "lamp",
          "the",
          "it",
          "technology",
          "daybed",
          "day",
          "bed",
          "cushion",
          "10",
          "お茶",
          "ﬁne",
          "i pod");
  private static final List<String> SYNTAX =
      List.of(
          "%s",
          "%s",
          "%s",
          "%s",
          "%s",
          "+%s",
          "-%s",
          "\"%s\"",
          "%s^2",
          "%s^=3",
          "title:%s",
          "kind_s:%s",
          "nosuch:%s",
          "%s*",
          "%s~1",
          "(%s",
          "%s)",
          "-(%s lamp)",
          "NOT %s",
          "AND %s",
          "OR %s",
          "\"%s",
          "%s\\",
          "%s-%<s",
          "%s's",
          "[a TO %s]",
          "*:* %s",
          "%s:",
          "😀%s",
          "\"%s lamp\"~2");
  private static final Map<String, List<String>> PARAMS =
      new TreeMap<>(
          Map.of(
              "qf",
              List.of(
                  "text",
                  "title^2 text",
                  "text a_plain",
                  "text kind_s a_gram",
                  "a_flat a_repeat",
                  "a_shingle title"),
              "mm",
              List.of("100%", "2", "-1", "50%"),
              "sow",
              List.of("true"),
              "q.op",
              List.of("AND"),
              "pf",
              List.of("text^3"),
              "tie",
              List.of("0.1", "1"),
              "bq",
              List.of("kind_s:sofa"),
              "boost",
              List.of("sum(1,popularity_l)"),
              "stopwords",
              List.of("false"),
              "mm.autoRelax",
              List.of("true")));

  @Override
  String rules() {
    return "i pod, lamp\nred => crimson red";
  }

  private static String pick(Random random, List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  @Test
  void noNewErrorsNoLostHitsAndOffMeansEdismax() throws IOException {
    Random random = new Random(20270102);
    shop.holds(
        List.of("title", "text", "a_plain", "kind_s", "a_gram", "a_flat", "a_repeat", "a_shingle"),
        Stream.generate(
                () ->
                    Stream.generate(() -> pick(random, WORDS))
                        .limit(1 + random.nextInt(4))
                        .collect(Collectors.joining(" ")))
            .limit(300)
            .distinct()
            .toArray(String[]::new));
    int widened = 0;
    for (int i = 0; i < 1500; i++) {
      SolrQuery request =
          Shop.request(
              Stream.generate(
                      () -> String.format(Locale.ROOT, pick(random, SYNTAX), pick(random, WORDS)))
                  .limit(1 + random.nextInt(5))
                  .collect(Collectors.joining(" ")));
      PARAMS.forEach(
          (name, values) -> {
            if (random.nextInt(name.equals("qf") ? 1 : 3) == 0) {
              request.set(name, pick(random, values));
            }
          });
      Map<String, Float> plain;
      try {
        plain = Shop.scores(shop.solr().search(request.getCopy().setParam("defType", "edismax")));
      } catch (SolrException | IllegalStateException refused) {
        continue;
      }
      Set<String> expanded =
          Assertions.assertDoesNotThrow(
              () -> Shop.scores(shop.solr().search(request)).keySet(), request.toString());
      assertThat(expanded.containsAll(plain.keySet())).as("keeps the hits of %s", request).isTrue();
      assertThat(Shop.scores(shop.solr().search(request.getCopy().setParam("matcha", false))))
          .as("%s", request)
          .isEqualTo(plain);
      widened += expanded.size() > plain.size() ? 1 : 0;
    }
    assertThat(widened).isGreaterThan(150);
  }
}

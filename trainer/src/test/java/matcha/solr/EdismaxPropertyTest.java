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
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.testing.Shop;
import org.apache.lucene.search.IndexSearcher;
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
          "%s~",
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
                  "a_shingle title",
                  "a_boolean a_binary",
                  "a_classic^2 text"),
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

  private static final List<String> NESTINGS =
      List.of(
          "{!type=$parser v=$a}",
          "{!type=$parser v=$a}",
          "{!bool should='{!type=$parser v=$a}' should='{!type=$parser v=$b}'}",
          "{!bool must='{!type=$parser v=$a}' filter='{!type=$parser v=$b}'}",
          "{!boost b=2 v='{!type=$parser v=$a}'}");
  private static final List<String> FILTERS =
      List.of("-text:lamp", "{!type=$parser v=$b}", "{!type=$parser cache=false v=$b}");

  @Override
  String rules() {
    return "i pod, lamp\nred => crimson red";
  }

  private static String pick(Random random, List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static String query(Random random) {
    return Stream.generate(
            () -> String.format(Locale.ROOT, pick(random, SYNTAX), pick(random, WORDS)))
        .limit(1 + random.nextInt(5))
        .collect(Collectors.joining(" "));
  }

  /** Pairs of documents differ only in whether one place holds the typed term or a substitute. */
  @Test
  void theTypedTermWinsAllElseEqual() throws IOException {
    Random random = new Random(20270103);
    List<List<String>> swaps =
        List.of(
            List.of("sofa", "couch"),
            List.of("sofa", "settee"),
            List.of("i pod", "lamp"),
            List.of("daybed", "day bed"));
    List<String> fields = List.of("title", "text", "a_boolean", "a_binary", "a_classic");
    for (int round = 0; round < 40; round++) {
      List<String> swap = swaps.get(random.nextInt(swaps.size()));
      String field = pick(random, fields);
      String rest = " x".repeat(random.nextInt(12)) + (random.nextBoolean() ? " couch settee" : "");
      shop.clear();
      shop.solr().add("id", "substitute", field, swap.get(1) + rest);
      shop.solr().add("id", "typed", field, swap.get(0) + rest);
      for (int other = random.nextInt(40); other > 0; other--) {
        shop.solr()
            .add(
                "id",
                "other " + other,
                pick(random, fields),
                pick(random, WORDS) + " " + swap.get(random.nextInt(2)));
      }
      shop.solr().commit();
      SolrQuery request =
          Shop.request(
              swap.get(0),
              "qf",
              String.join(" ", fields),
              "tie",
              pick(random, List.of("0", "0.3")),
              "sow",
              pick(random, List.of("true", "false")));
      Map<String, Float> scores = Shop.scores(shop.solr().search(request));
      assertThat(scores.get("typed"))
          .as("round %d, %s in %s: %s", round, swap, field, request)
          .isGreaterThan(scores.get("substitute"));
    }
  }

  @Test
  void noNewErrorsNoLostHitsAndOffMeansEdismax() throws IOException {
    Random random = new Random(20270102);
    shop.holds(
        List.of(
            "title",
            "text",
            "a_plain",
            "kind_s",
            "a_gram",
            "a_flat",
            "a_repeat",
            "a_shingle",
            "a_boolean",
            "a_binary",
            "a_classic"),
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
              pick(random, NESTINGS),
              "a",
              query(random),
              "b",
              query(random),
              "defType",
              "lucene",
              "parser",
              "matcha");
      if (random.nextInt(4) == 0) {
        request.setFilterQueries(pick(random, FILTERS));
      }
      if (i % 15 == 0) {
        // A filter that leaves the query a few clauses, or too few.
        request.addFilterQuery(
            IntStream.range(0, IndexSearcher.getMaxClauseCount() - 1 - random.nextInt(30))
                .mapToObj(n -> "text:w" + n)
                .collect(Collectors.joining(" ", "{!lucene cache=false}text:* ", "")));
      }
      PARAMS.forEach(
          (name, values) -> {
            if (random.nextInt(name.equals("qf") ? 1 : 3) == 0) {
              request.set(name, pick(random, values));
            }
          });
      if (request.get("qf").contains("a_flat")
          && (request.get("a") + request.get("b")).contains("\"")) {
        // A phrase fails in a field without positions, but only if the other clauses have hits.
        continue;
      }
      Map<String, Float> plain;
      try {
        plain = Shop.scores(shop.solr().search(request.getCopy().setParam("parser", "edismax")));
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

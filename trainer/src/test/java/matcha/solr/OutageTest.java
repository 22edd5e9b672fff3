package matcha.solr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import matcha.expand.Expander;
import matcha.model.Model;
import matcha.support.Json;
import matcha.testing.HandMadeModel;
import matcha.testing.Shop;
import matcha.text.Language;
import org.apache.lucene.store.AlreadyClosedException;
import org.apache.solr.client.solrj.response.QueryResponse;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Nothing that is wrong with a model, the rules or the settings takes search down. */
class OutageTest {
  @TempDir Path folder;

  private static void reload(Shop shop) {
    shop.solr().client().getCoreContainer().reload("matcha");
  }

  private static void serves(Shop shop, String error, String... hits) {
    QueryResponse response = shop.search("sofa", "matcha.status", "true");
    assertThat(Shop.scores(response).keySet()).containsExactly(hits);
    assertThat(Objects.toString(response.getHeader().get("matchaError"), "none")).contains(error);
    assertThat(
            Json.MAPPER
                .valueToTree(response.getResponse().get("matchaStatus"))
                .at("/0/error")
                .asText("none"))
        .contains(error);
  }

  @Test
  void aCoreOutlivesWhateverHappensToItsModel() throws IOException {
    Path model = folder.resolve("site.matcha");
    try (Shop shop = new Shop(Language.ENGLISH, model, "")) {
      shop.holds("sofa", "couch", "settee");
      serves(shop, model + ": there is no such model file", "sofa");
      byte[] sound = Files.readAllBytes(HandMadeModel.shop().write(model));
      reload(shop);
      serves(shop, "none", "sofa", "couch", "settee");
      Files.write(model, Arrays.copyOf(sound, 100));
      serves(shop, "none", "sofa", "couch", "settee");
      reload(shop);
      serves(shop, "cut short", "sofa", "couch", "settee");
      Files.delete(model);
      reload(shop);
      serves(shop, "no such model file", "sofa", "couch", "settee");
      new HandMadeModel(Language.ENGLISH).substitute("sofa", "settee", 0.9).write(model);
      reload(shop);
      serves(shop, "none", "sofa", "settee");
    }
  }

  @Test
  void wrongRulesStopExpansionAtFirstAndKeepTheOldOnesLater() throws IOException {
    AtomicReference<Path> rules = new AtomicReference<>();
    try (Shop shop =
        new Shop(
            Language.ENGLISH,
            HandMadeModel.shop().write(folder.resolve("m")),
            "a => b => c",
            configset -> rules.set(configset.rules()))) {
      serves(shop.holds("sofa", "couch", "settee"), "matcha-rules.txt, line 1", "sofa");
      Files.writeString(rules.get(), "@block sofa => couch");
      reload(shop);
      Files.writeString(rules.get(), "\n@block sofa");
      reload(shop);
      serves(shop, "line 2", "sofa", "settee");
    }
  }

  @Test
  void aWrongSettingIsReported() throws IOException {
    try (Shop shop =
        new Shop(
            Language.ENGLISH,
            folder,
            "",
            configset ->
                configset.edit(
                    "solrconfig.xml",
                    xml -> xml.expectFirst("str[name=model]").attr("name", "modle")))) {
      serves(shop.holds("sofa", "couch"), "unknown setting 'modle'", "sofa");
    }
  }

  @Test
  void coresShareAModelUntilTheLastCloses() throws IOException {
    Path file = HandMadeModel.shop().write(folder.resolve("m"));
    Loaded<Model> first = Sources.model(file);
    Loaded<Model> second = Sources.model(file);
    assertThat(second.value).isSameAs(first.value);
    first.close();
    assertThat(new Expander(second.value).substitutes("sofa")).isNotEmpty();
    second.close();
    assertThatThrownBy(() -> new Expander(second.value).expand("sofa"))
        .isInstanceOf(AlreadyClosedException.class);
  }

  @Test
  void closingAModelLetsRunningQueriesEnd() throws Exception {
    Path file = HandMadeModel.shop().write(folder.resolve("m"));
    for (int round = 0; round < 30; round++) {
      Model model = Model.open(file);
      CountDownLatch started = new CountDownLatch(1);
      CompletableFuture<Void> queries =
          CompletableFuture.runAsync(
              () -> {
                while (new Expander(model)
                    .expand("river bank sofa ".repeat(50))
                    .additions()
                    .findAny()
                    .isPresent()) {
                  started.countDown();
                }
              });
      assertThat(started.await(1, TimeUnit.MINUTES)).isTrue();
      model.close();
      assertThatThrownBy(queries::join)
          .rootCause()
          .hasMessageMatching("the Matcha model .* is closed");
    }
  }
}

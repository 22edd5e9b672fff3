package matcha.solr;

import java.io.IOException;
import java.nio.file.Path;
import matcha.testing.HandMadeModel;
import matcha.testing.Shop;
import matcha.text.Language;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** A shared core on the hand-made English model, with its caches on. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class EnglishShopTest {
  Shop shop;
  Path model;

  String rules() {
    return "";
  }

  @BeforeAll
  void start(@TempDir Path folder) throws IOException {
    model = HandMadeModel.shop().write(folder.resolve("shop.matcha"));
    shop =
        new Shop(
            Language.ENGLISH,
            model,
            rules(),
            configset ->
                configset.edit(
                    "solrconfig.xml", xml -> xml.select("query > *").attr("enabled", "true")));
  }

  @AfterAll
  void stop() throws IOException {
    shop.close();
  }

  String debug(String query, String... params) {
    return String.valueOf(
        shop.solr()
            .search(Shop.request(query, params).setShowDebugInfo(true))
            .getDebugMap()
            .get("matcha"));
  }
}

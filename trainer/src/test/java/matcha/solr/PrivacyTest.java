package matcha.solr;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import matcha.testing.Shop;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A request learns nothing of the documents that its filters hide, and a delete takes none of them.
 */
class PrivacyTest extends EnglishShopTest {
  @BeforeEach
  void index() throws IOException {
    shop.clear();
    shop.solr().add("id", "1", "tenant_s", "public", "text", "sofa");
    shop.solr().add("id", "2", "tenant_s", "public", "text", "settee");
    shop.solr().add("id", "3", "tenant_s", "private", "text", "couch cushion");
    shop.solr().commit();
  }

  @Test
  void aDefaultResponseHasNoExpansion() {
    assertThat(shop.search("sofa").getResponse().get("matcha")).isNull();
  }

  @ParameterizedTest
  @CsvSource({
    "matcha.explain,true",
    "debugQuery,true",
    "debug,query",
    "debug,all",
    "debug,results",
    "fl,[explain]"
  })
  void noPartOfAResponseNamesAHiddenWord(String name, String value) {
    for (String filter : List.of("tenant_s:public", "{!terms f=tenant_s v=$who cache=false}")) {
      String response =
          shop.search(
                  "sofa",
                  "fq",
                  filter,
                  "who",
                  "public",
                  name,
                  value,
                  "rq",
                  "{!rerank reRankQuery=$again}",
                  "again",
                  "{!matcha}+sofa +lamp")
              .getResponse()
              .toString();
      assertThat(response).contains("sette").doesNotContain("couch", "cushion");
    }
  }

  @Test
  void anExplanationNamesWhatTheFilterAllows() {
    assertThat(Shop.substitutes(shop.explain("sofa", "fq", "tenant_s:public"), "sofa"))
        .containsExactly("settee");
    assertThat(Shop.substitutes(shop.explain("sofa"), "sofa")).containsExactly("couch", "settee");
    assertThat(shop.explain("sofa", "fq", "id:1").get("terms").get(0).get("note"))
        .isEqualTo(shop.explain("lamp").get("terms").get(0).get("note"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{!matcha qf=text}sofa",
        "{!bool must='{!matcha qf=text}sofa'}",
        "+{!matcha qf=text v=sofa}"
      })
  void aDeleteNeverExpands(String query) throws Exception {
    shop.solr().client().deleteByQuery(query);
    shop.solr().commit();
    assertThat(shop.hits("*:*")).containsExactly("2", "3");
  }
}

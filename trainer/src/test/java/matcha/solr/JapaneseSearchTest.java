package matcha.solr;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import matcha.testing.Corpora;
import matcha.testing.HandMadeModel;
import matcha.testing.Shop;
import matcha.text.Language;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class JapaneseSearchTest {
  private Shop shop;

  @BeforeAll
  void start(@TempDir Path folder) throws IOException {
    shop =
        new Shop(
            Language.JAPANESE, HandMadeModel.japanese().write(folder.resolve("ja.matcha")), "");
  }

  @AfterAll
  void stop() throws IOException {
    shop.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "a_compound"})
  void aCompoundMatchesAndItsPartsDoNot(String field) throws IOException {
    assertThat(shop.holds(List.of(field), "関西国際空港へ行く", "国際会議").hits("関空", "qf", field))
        .containsExactly("関西国際空港へ行く");
  }

  @ParameterizedTest
  @CsvSource({"ﾊﾟｿｺﾝ,パソコン,pc", "ＵＳＢ,USB,ケーブル"})
  void widthDoesNotMatter(String odd, String usual, String substitute) throws IOException {
    shop.holds(substitute + "の修理");
    for (String typed : List.of(odd, usual)) {
      assertThat(Shop.substitutes(shop.explain(typed + " 修理"), typed)).containsExactly(substitute);
      assertThat(shop.hits("修理　" + typed, "mm", "100%")).hasSize(1);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"a_gram", "a_shingle", "a_reading"})
  void fragmentsAndReadingsStayUnexpanded(String field) throws IOException {
    shop.holds(List.of(field), "抹茶");
    shop.solr().add("id", "words", "text", "抹茶");
    shop.solr().commit();
    assertThat(shop.hits("お茶", "qf", "text " + field, "mm", "100%")).containsExactly("words");
  }

  @Test
  void aTrainedModelFindsTheTeaOfEachPlace() throws IOException {
    try (Shop trained = new Shop(Language.JAPANESE, Corpora.japaneseModel(), "")) {
      assertThat(trained.holds("京都の麦茶", "京都の抹茶").hits("京都 お茶", "mm", "100%")).startsWith("京都の抹茶");
      assertThat(Shop.substitutes(trained.explain("ペットボトル お茶"), "お茶")).startsWith("麦茶");
      assertThat(trained.explain("抹茶").toString()).doesNotContain("麦茶");
    }
  }
}

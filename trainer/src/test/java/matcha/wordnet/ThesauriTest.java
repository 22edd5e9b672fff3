package matcha.wordnet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import matcha.support.InputException;
import matcha.text.Language;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ThesauriTest {
  @TempDir Path folder;

  private Thesauri read(String text) throws IOException {
    return Thesauri.read(List.of(Files.writeString(folder.resolve("words.txt"), text)));
  }

  @Test
  void synonymsGoBothWaysOrOne() throws IOException {
    List<Thesauri.Group> groups =
        read("\uFEFF# ours\r\nSofa, couch\r\n\r\ntelly => TV|0.8\r\n").groups();
    assertThat(groups)
        .extracting(Thesauri.Group::typed)
        .containsExactly(Set.of("sofa", "couch"), Set.of("telly"));
    assertThat(groups)
        .extracting(Thesauri.Group::offered)
        .containsExactly(Set.of("sofa", "couch"), Set.of("tv"));
  }

  @Test
  void sudachiKeepsItsFlags() throws IOException {
    Thesauri.Group group =
        read("000001,1,0,1,0,0,0,(),自転車,,\n000001,1,1,1,0,2,0,(),チャリ,,\n000001,1,2,2,0,0,0,(),二輪,,\n")
            .groups()
            .get(0);
    assertThat(group.offered()).containsExactly("自転車", "チャリ");
    assertThat(group.ambiguous()).containsExactly("チャリ");
    assertThat(group.lexemes()).containsEntry("チャリ", "1").containsEntry("自転車", "1");
  }

  @Test
  void japaneseWordNetIsForJapanese() throws IOException {
    Thesauri table = read("07935152-n\t緑茶\thand\n");
    assertThat(WordNet.of(Language.JAPANESE, table).meanings("緑茶"))
        .singleElement()
        .extracting(found -> found.sense().key)
        .isEqualTo("07935152-n");
    assertThatThrownBy(() -> WordNet.of(Language.ENGLISH, table))
        .hasMessageContaining("Japanese corpus");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a, b\na => b => c",
        "a, b\nsofa\tcouch",
        "000001,1,0,1,0,0,0,(),自転車,,\n000001,1",
        "07935152-n\t緑茶\n緑茶"
      })
  void aWrongLineIsNamed(String text) {
    assertThatThrownBy(() -> read(text))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("words.txt, line 2");
  }
}

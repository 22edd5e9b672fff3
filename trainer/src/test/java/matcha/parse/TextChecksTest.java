package matcha.parse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import matcha.corpus.Place;
import matcha.text.JapaneseWords;
import matcha.text.Language;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is done to text before it is parsed. All samples are model-written. */
class TextChecksTest {
  private static final String ENGLISH =
      "The sofa is soft, and it will fit in a small room with the lamp.";
  private static final String JAPANESE = "このソファは柔らかく、小さな部屋にも置けます。";
  private static final String GERMAN =
      "Das Sofa ist weich, und es passt mit der Lampe auch in ein kleines Zimmer.";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "kim.lee@corp.example.co.jp",
        "ｋｉｍ＠ｃｏｒｐ．ｊｐ",
        "https://corp.example/顧客/kim?id=1",
        "www.corp.example",
        "corp.example.co.jp",
        "corp.de/kim"
      })
  void noPartOfAnAddressIsLeft(String address) {
    assertThat(Addresses.mask("連絡先は" + address + "、です")).isEqualTo("連絡先は@、です");
  }

  @Test
  void otherDotsAndSlashesStay() {
    String text = "Use node.js, e.g. for 3.5 in. disks and/or a.m. news. Then stop.";
    assertThat(Addresses.mask(text)).isEqualTo(text);
  }

  @Test
  void theMainLanguageIsTakenAndTheRestIsCounted() throws IOException {
    MainLanguage main = new MainLanguage(null, List.of(ENGLISH, JAPANESE, ENGLISH, GERMAN));
    assertThat(main.language).isEqualTo(Language.ENGLISH);
    assertThat(
            Stream.of(ENGLISH, JAPANESE, GERMAN, "Acme X200")
                .filter(text -> main.admits(text, new Place("a.txt", 1))))
        .containsExactly(ENGLISH, "Acme X200");
    assertThat(main.notes().flatMap(Optional::stream))
        .hasSize(2)
        .anyMatch(note -> note.contains("in German: 1; the first is at a.txt"));
    assertThat(
            new MainLanguage(null, List.of(JAPANESE, JAPANESE, "Acme X200 USB Hub 4K HDMI", "抹茶"))
                .language)
        .isEqualTo(Language.JAPANESE);
    assertThat(
            new MainLanguage(null, List.of("Acme X200 Cordless Drill", "Oak Dining Table"))
                .language)
        .isEqualTo(Language.ENGLISH);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        GERMAN,
        "Akku Bohrschrauber Koffer Ladegerät",
        "Kanapa jest miękka oraz zmieści się łatwo",
        "Диван мягкий и удобный",
        "这张沙发很柔软也很适合小房间"
      })
  void anotherLanguageIsRefusedUnlessInsistedOn(String text) throws IOException {
    assertThatThrownBy(() -> new MainLanguage(null, List.of(text)))
        .hasMessageContaining("--language");
    assertThat(new MainLanguage(Language.ENGLISH, List.of(text)).foreign(text)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "１，０００円,１，０００円,センエン,名詞|1,000円",
        "\"a,b\",\"a,b\",エービー,名詞|a,b",
        "＃１,＃１,ナンバーワン,名詞|#1",
        "抹茶堂,抹茶堂,,名詞,note|抹茶堂"
      })
  void aUserDictionaryLoadsWheneverKuromojiTakesIt(String line, String word, @TempDir Path folder)
      throws IOException {
    JapaneseWords words =
        new JapaneseWords(
            UserDictionaries.read(Files.writeString(folder.resolve("user.csv"), line)));
    assertThat(words.split(word).get(0))
        .extracting(found -> found.token().form)
        .containsExactly(word);
  }
}

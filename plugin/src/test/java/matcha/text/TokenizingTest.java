package matcha.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.text.Normalizer;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class TokenizingTest {
  private static List<String> forms(String text) {
    return EnglishTokenizer.split(text).stream()
        .map(
            sentence ->
                sentence.tokens().stream()
                    .map(token -> token.form)
                    .collect(Collectors.joining(" ")))
        .toList();
  }

  @Test
  void englishSplitsAsTheTreebanksDo() {
    assertThat(forms("Dr. O'Neil didn't pay $3.50 in the U.S. today. Women’s day-bed!"))
        .containsExactly(
            "dr. o'neil did n't pay $ 3.50 in the u.s. today .", "women 's day - bed !");
    assertThat(forms("Mail kim.lee@example.com, or see https://example.com/a."))
        .containsExactly("mail kim.lee@example.com , or see https://example.com/a .");
  }

  @Test
  void longRunsAreCutAtTheLimits() {
    assertThat(EnglishTokenizer.split("a ".repeat(10_000)))
        .hasSize(84)
        .allMatch(sentence -> sentence.size() <= Sentence.MAX_TOKENS);
    assertThat(EnglishTokenizer.split("a".repeat(1000)).get(0).tokens()).hasSize(4);
  }

  @Test
  void japaneseWordsStayWholeAndKeepTheirPlaceAsTyped() throws IOException {
    String text = "ﾊﾟｿｺﾝとお茶と抹茶を喫茶店で飲んだ";
    List<Token> content =
        new JapaneseWords("")
            .split(text).get(0).stream()
                .map(Morpheme::token)
                .filter(token -> token.pos.isContent())
                .toList();
    assertThat(content)
        .extracting(token -> token.form)
        .containsExactly("パソコン", "お茶", "抹茶", "喫茶店", "飲む");
    assertThat(content)
        .extracting(token -> text.substring(token.start, token.end))
        .containsExactly("ﾊﾟｿｺﾝ", "お茶", "抹茶", "喫茶店", "飲ん");
  }

  @Test
  void anyTextNormalisesAsNfkcDoesAndGivesTrees() throws IOException {
    List<String> pieces =
        List.of(
            "a", "B", " ", ".", "'", "1", "ﾊ", "ﾟ", "㍿", "ﬁ", "e\u0301", "Ｕ", "😀", "茶", "が",
            "か\u3099", "\n", "。", "…", "@", "\u00A0");
    Random random = new Random(1);
    byte[] weights = new byte[1 << 10];
    random.nextBytes(weights);
    Perceptron noise = new Perceptron(weights);
    List<SentenceParser> parsers =
        List.of(
            new EnglishParser(new Tagger(new long[Tagger.DICTIONARY_SIZE]), noise, noise),
            new JapaneseParser(new JapaneseWords(""), noise));
    for (int i = 0; i < 2000; i++) {
      String text =
          random
              .ints(random.nextInt(12), 0, pieces.size())
              .mapToObj(pieces::get)
              .collect(Collectors.joining());
      assertThat(NormalizedText.of(text).text())
          .isEqualTo(Normalizer.normalize(text, Normalizer.Form.NFKC));
      parsers.stream()
          .flatMap(parser -> parser.parse(text).stream())
          .forEach(
              sentence -> {
                assertThat(sentence.tokens())
                    .as(text)
                    .allMatch(
                        token ->
                            token.start < token.end
                                && token.end <= text.length()
                                && token.head < sentence.size());
                assertThat(sentence.tokens())
                    .as(text)
                    .filteredOn(token -> token.head == Token.ROOT)
                    .hasSize(1);
              });
    }
  }
}

package matcha.evaluate;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.parse.Teacher;
import matcha.parse.Treebank;
import matcha.support.Workers;
import matcha.text.Bunsetsu;
import matcha.text.Features;
import matcha.text.JapaneseParser;
import matcha.text.JapaneseWords;
import matcha.text.Morpheme;
import matcha.text.Sentence;
import matcha.text.SentenceParser;
import matcha.text.Token;

/** How often the parsers choose the right head. */
public final class ParserAccuracy {
  private ParserAccuracy() {}

  /** Shares of heads that are right; each sentence's last bunsetsu is not counted. */
  public record Japanese(double givenBunsetsu, double fromRawText) {}

  /** Shares of tokens on which the student agrees with CoreNLP. */
  public record English(double tags, double heads, long tokens) {}

  /** From raw text, a head counts only if both of its bunsetsu have the true bounds. */
  public static Japanese japanese(List<Treebank> treebank, JapaneseParser parser) {
    JapaneseWords tokenizer = parser.words();
    Features features = new Features();
    int total = 0;
    int given = 0;
    int raw = 0;
    for (Treebank sentence : treebank) {
      total += sentence.heads().length - 1;
      List<Morpheme> words = sentence.words(tokenizer);
      List<Bunsetsu> phrases = sentence.phrases(words);
      parser.attach(phrases, features);
      for (int i = 0; phrases.size() == sentence.heads().length && i < phrases.size() - 1; i++) {
        given += phrases.get(i).head == sentence.heads()[i] ? 1 : 0;
      }
      for (List<Morpheme> part : tokenizer.split(sentence.text())) {
        List<Bunsetsu> found = parser.chunk(part, features);
        parser.attach(found, features);
        for (Bunsetsu phrase : found.subList(0, found.size() - 1)) {
          int index = trueIndex(sentence, part, phrase);
          raw +=
              index >= 0
                      && sentence.heads()[index] >= 0
                      && trueIndex(sentence, part, found.get(phrase.head))
                          == sentence.heads()[index]
                  ? 1
                  : 0;
        }
      }
    }
    return new Japanese((double) given / total, (double) raw / total);
  }

  private static int trueIndex(Treebank sentence, List<Morpheme> words, Bunsetsu phrase) {
    int start = words.get(phrase.from).token().start;
    int end = words.get(phrase.to - 1).token().end;
    int index = sentence.at(start);
    int trueEnd =
        index + 1 < sentence.starts().length
            ? sentence.starts()[index + 1]
            : sentence.text().length();
    return sentence.starts()[index] == start
            && end <= trueEnd
            && sentence.text().substring(end, trueEnd).isBlank()
        ? index
        : -1;
  }

  /** Compares a student with CoreNLP on every token, punctuation included. */
  public static English english(List<String> paragraphs, SentenceParser student, Workers workers)
      throws IOException {
    Teacher teacher = Teacher.load();
    List<Token> gold =
        workers.map(paragraphs.size(), i -> teacher.parse(paragraphs.get(i))).stream()
            .flatMap(ParserAccuracy::tokens)
            .toList();
    List<Token> guessed =
        paragraphs.stream().map(student::parse).flatMap(ParserAccuracy::tokens).toList();
    double size = gold.size();
    return new English(
        (double)
                IntStream.range(0, gold.size())
                    .filter(i -> gold.get(i).tag == guessed.get(i).tag)
                    .count()
            / size,
        (double)
                IntStream.range(0, gold.size())
                    .filter(i -> gold.get(i).head == guessed.get(i).head)
                    .count()
            / size,
        gold.size());
  }

  private static Stream<Token> tokens(List<Sentence> sentences) {
    return sentences.stream().flatMap(sentence -> sentence.tokens().stream());
  }
}

package matcha.count;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import matcha.model.ModelFormat;
import matcha.model.Neighbours;
import matcha.text.Language;
import matcha.text.Spelling;
import matcha.text.Token;

/** Finds abbreviations that the text defines, as in "myocardial infarction (MI)". */
final class Definitions {
  private static final int MAX_LETTERS = 8;

  private final Map<List<Integer>, Integer> counts = new ConcurrentHashMap<>();
  private final Vocabulary vocabulary;
  private final Language language;
  private final int open;
  private final int close;

  Definitions(Vocabulary vocabulary, Language language) {
    this.vocabulary = vocabulary;
    this.language = language;
    open = vocabulary.find("(");
    close = vocabulary.find(")");
  }

  /** How often each was defined. A key is the abbreviation, then the words of its long form. */
  Map<List<Integer>, Integer> counts() {
    return counts;
  }

  void collect(WordCursor sentence) {
    for (int i = 1; open != ModelFormat.NONE && i + 2 < sentence.size; i++) {
      if (sentence.words[i] == open
          && sentence.words[i + 2] == close
          && sentence.words[i + 1] != ModelFormat.NONE) {
        define(sentence, i);
      }
    }
  }

  private void define(WordCursor sentence, int bracket) {
    Word abbreviation = vocabulary.get(sentence.words[bracket + 1]);
    String letters = abbreviation.text;
    // In lower case, AIDS or WHO is another word altogether.
    boolean distinct = language == Language.JAPANESE || abbreviation.share(Token.Shape.LOWER) < 0.3;
    if (letters.length() < 2
        || letters.length() > MAX_LETTERS
        || !distinct
        || !abbreviation.isContent()) {
      return;
    }
    StringBuilder longForm = new StringBuilder();
    for (int from = bracket - 1;
        from >= Math.max(0, bracket - Neighbours.MAX_TERM_WORDS)
            && sentence.words[from] != ModelFormat.NONE;
        from--) {
      longForm.insert(0, sentence.entry(from).form());
      if (sentence.isContent(from)
          && longForm.indexOf(letters) < 0
          && Spelling.abbreviates(letters, longForm.toString())
          && coversEachWord(sentence, from, bracket, letters)) {
        counts.merge(
            IntStream.concat(
                    IntStream.of(sentence.words[bracket + 1]),
                    Arrays.stream(sentence.words, from, bracket))
                .boxed()
                .toList(),
            1,
            Integer::sum);
        return;
      }
    }
  }

  private boolean coversEachWord(WordCursor sentence, int from, int to, String letters) {
    return language == Language.JAPANESE
        || IntStream.range(from, to)
            .allMatch(
                i ->
                    !sentence.isContent(i)
                        || letters.indexOf(sentence.entry(i).form().charAt(0)) >= 0);
  }
}

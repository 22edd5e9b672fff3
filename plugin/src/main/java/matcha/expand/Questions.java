package matcha.expand;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import matcha.rank.Mention;
import matcha.rank.Reading;
import matcha.text.Sentence;
import matcha.text.Token;

/**
 * A question seeks one passage, not a topic. Words that are typical of the topic only draw search
 * towards that passage's neighbours, so a question gets its own phrases in place of related words.
 */
final class Questions {
  /** Substitutes count for this much in a question. */
  static final float SUBSTITUTE_SHARE = 0.8f;

  /** Any word may be the one that tells the passage, so emphasis counts for this much. */
  static final float EMPHASIS_SHARE = 0.4f;

  /** A shorter English question, such as "what is gluten", names a topic all the same. */
  private static final int MIN_ENGLISH_WORDS = 4;

  private static final float PHRASE_WEIGHT = 0.3f;
  private static final Set<String> ENGLISH =
      Set.of("what", "which", "who", "whom", "whose", "when", "where", "why", "how");
  private static final Set<String> JAPANESE =
      Set.of(
          "なに", "なん", "誰", "だれ", "どこ", "いつ", "どの", "どれ", "どちら", "どんな", "どう", "どういう", "なぜ", "いくつ",
          "いくら");

  private Questions() {}

  /**
   * A question has an interrogative, or Japanese's final か. A question mark is a wildcard to
   * edismax.
   */
  static boolean isQuestion(Reading reading) {
    for (Sentence sentence : reading.sentences()) {
      for (Token token : sentence.tokens()) {
        if (asks(token.form, reading)) {
          return true;
        }
      }
      if (sentence.get(sentence.size() - 1).form.equals("か")) {
        return true;
      }
    }
    return false;
  }

  private static boolean asks(String word, Reading reading) {
    return ENGLISH.contains(word)
        ? reading.content().size() >= MIN_ENGLISH_WORDS
        : JAPANESE.contains(word) || word.startsWith("何");
  }

  /** The typed text of each two content words that stand together, or with one word between. */
  static List<Expansion.Addition> phrases(List<Mention> words, String text, Settings settings) {
    return IntStream.range(1, words.size())
        .filter(
            i ->
                words.get(i).sentence() == words.get(i - 1).sentence()
                    && words.get(i).from() - words.get(i - 1).to() <= 1)
        .mapToObj(
            i ->
                new Expansion.Addition(
                    text.substring(words.get(i - 1).start(), words.get(i).end()),
                    PHRASE_WEIGHT * settings.strength(),
                    "phrase"))
        .filter(phrase -> phrase.weight() > 0)
        .distinct()
        .limit(settings.related())
        .toList();
  }
}

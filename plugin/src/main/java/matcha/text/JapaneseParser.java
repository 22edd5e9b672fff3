package matcha.text;

import java.util.ArrayList;
import java.util.List;

/** Groups Kuromoji's words into bunsetsu and attaches each to a later one, without crossings. */
public final class JapaneseParser implements SentenceParser {
  /** The label of a gap where a bunsetsu starts. */
  public static final int BOUNDARY = 1;

  private final JapaneseWords words;
  private final Classifier classifier;

  /** A parser with weights for both {@link BunsetsuFeatures} templates. */
  public JapaneseParser(JapaneseWords words, Classifier classifier) {
    this.words = words;
    this.classifier = classifier;
  }

  /** The tokenizer. */
  public JapaneseWords words() {
    return words;
  }

  @Override
  public List<Sentence> parse(String text) {
    List<Sentence> sentences = new ArrayList<>();
    Features features = new Features();
    for (List<Morpheme> sentence : words.split(text)) {
      List<Bunsetsu> phrases = chunk(sentence, features);
      attach(phrases, features);
      sentences.add(toWordArcs(sentence, phrases));
    }
    return sentences;
  }

  /** The bunsetsu of a sentence, not yet attached. */
  public List<Bunsetsu> chunk(List<Morpheme> sentence, Features features) {
    List<Bunsetsu> phrases = new ArrayList<>();
    int from = 0;
    for (int i = 1; i < sentence.size(); i++) {
      BunsetsuFeatures.boundary(sentence, i, features);

      if (isKeywordGap(sentence.get(i - 1).token(), sentence.get(i).token())
          || classifier.score(features, BOUNDARY) > 0) {
        phrases.add(new Bunsetsu(sentence, from, i));
        from = i;
      }
    }
    phrases.add(new Bunsetsu(sentence, from, sentence.size()));
    return phrases;
  }

  /** A space parts keywords, though no treebank shows that; between Latin words it says nothing. */
  private static boolean isKeywordGap(Token left, Token right) {
    return left.end < right.start && Math.max(left.form.charAt(0), right.form.charAt(0)) >= 'ぁ';
  }

  /** Sets the head of every bunsetsu, from right to left. */
  public void attach(List<Bunsetsu> phrases, Features features) {
    for (int i = phrases.size() - 2; i >= 0; i--) {
      phrases.get(i).head = bestHead(phrases, i, features);
    }
  }

  /** The best of the heads that cross no arc: the next bunsetsu and its ancestors. */
  public int bestHead(List<Bunsetsu> phrases, int from, Features features) {
    int best = from + 1;
    if (phrases.get(best).head == Token.ROOT) {
      return best;
    }
    int bestScore = Integer.MIN_VALUE;
    for (int to = from + 1, rank = 0; to != Token.ROOT; to = phrases.get(to).head, rank++) {
      BunsetsuFeatures.arc(phrases, from, to, rank, features);
      int score = classifier.score(features, 0);
      if (score > bestScore) {
        bestScore = score;
        best = to;
      }
    }
    return best;
  }

  /** Within a bunsetsu, each word depends on the next content word, and particles on the last. */
  private static Sentence toWordArcs(List<Morpheme> sentence, List<Bunsetsu> phrases) {
    List<Token> tokens = new ArrayList<>(sentence.size());
    sentence.forEach(word -> tokens.add(word.token()));
    for (Bunsetsu phrase : phrases) {
      int head = phrase.main;
      for (int i = phrase.to - 1; i >= phrase.from; i--) {
        tokens.get(i).head = head;
        head = tokens.get(i).pos.isContent() ? i : head;
      }
      // An arc passes through a bunsetsu without content, so that 地震 に関する 研究 joins its nouns.
      int above = phrase.head;
      while (above != Token.ROOT
          && phrases.get(above).head != Token.ROOT
          && !tokens.get(phrases.get(above).main).pos.isContent()) {
        above = phrases.get(above).head;
      }
      tokens.get(phrase.main).head = above == Token.ROOT ? Token.ROOT : phrases.get(above).main;
    }
    return new Sentence(tokens);
  }
}

package matcha.lexicon;

import java.io.IOException;
import java.io.StringReader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.core.KeywordTokenizer;
import org.apache.lucene.analysis.en.KStemFilter;
import org.apache.lucene.analysis.en.PorterStemFilter;
import org.apache.lucene.analysis.snowball.SnowballFilter;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;

/** Finds the words that a stemmer would merge with a commoner word, as severance with several. */
public final class Lookalikes {
  private static final List<UnaryOperator<TokenStream>> STEMMERS =
      List.of(
          PorterStemFilter::new, KStemFilter::new, words -> new SnowballFilter(words, "English"));

  private Lookalikes() {}

  /** For each word, the commonest word with its stem under each stemmer, if that is another. */
  public static int[][] of(Words words) throws IOException {
    int[][] lookalikes = new int[words.size()][0];
    for (UnaryOperator<TokenStream> stemmer : STEMMERS) {
      int[] heads = heads(words, stemmer);
      for (int word = 0; word < heads.length; word++) {
        if (!words.overlap(word, heads[word])
            && !ArrayUtils.contains(lookalikes[word], heads[word])) {
          lookalikes[word] = ArrayUtils.add(lookalikes[word], heads[word]);
        }
      }
    }
    return lookalikes;
  }

  /** For each of the corpus's words, the commonest with its stem under Porter's stemmer. */
  public static int[] heads(Words words) throws IOException {
    return heads(words, STEMMERS.get(0));
  }

  private static int[] heads(Words words, UnaryOperator<TokenStream> stemmer) throws IOException {
    int[] heads = IntStream.range(0, words.inCorpus).toArray();
    KeywordTokenizer source = new KeywordTokenizer();
    TokenStream stems = stemmer.apply(source);
    CharTermAttribute stem = stems.getAttribute(CharTermAttribute.class);
    Map<String, Integer> commonest = new HashMap<>();
    // Words are numbered from the most frequent.
    for (int word = 0; word < words.inCorpus && words.parts.get(word).length == 0; word++) {
      source.setReader(new StringReader(words.lemmas.get(word)));
      try (stems) {
        stems.reset();
        if (stems.incrementToken()) {
          commonest.putIfAbsent(stem.toString(), word);
          heads[word] = commonest.getOrDefault(stem.toString(), word);
        }
      }
    }
    return heads;
  }
}

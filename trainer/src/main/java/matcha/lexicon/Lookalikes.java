package matcha.lexicon;

import java.io.IOException;
import java.io.StringReader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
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
      KeywordTokenizer source = new KeywordTokenizer();
      TokenStream stems = stemmer.apply(source);
      CharTermAttribute stem = stems.getAttribute(CharTermAttribute.class);
      Map<String, Integer> commonest = new HashMap<>();
      // Words are numbered from the most frequent.
      for (int word = 0; word < words.inCorpus && words.parts.get(word).length == 0; word++) {
        source.setReader(new StringReader(words.lemmas.get(word)));
        try (stems) {
          stems.reset();
          Integer first =
              stems.incrementToken() ? commonest.putIfAbsent(stem.toString(), word) : null;
          if (first != null
              && !words.overlap(word, first)
              && !ArrayUtils.contains(lookalikes[word], first)) {
            lookalikes[word] = ArrayUtils.add(lookalikes[word], first);
          }
        }
      }
    }
    return lookalikes;
  }
}

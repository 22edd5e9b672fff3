package matcha.lexicon;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import matcha.count.Vocabulary;
import matcha.wordnet.Sense;
import matcha.wordnet.WordNet;

/**
 * Finds the corpus's word for one that users may type and the corpus lacks: couch, for a shop of
 * sofas.
 */
final class StandIns {
  /** The shared sense must be this likely for both words. */
  private static final float USUAL = 0.5f;

  private StandIns() {}

  static Map<String, Integer> find(Lexicon lexicon, boolean[] offered) {
    Vocabulary vocabulary = lexicon.vocabulary;
    WordNet wordNet = lexicon.wordNet;
    Map<String, Integer> standIns = new TreeMap<>();
    // Frequent words come first, and keep what they claim.
    for (int word = 0; word < vocabulary.size(); word++) {
      for (Map.Entry<Sense, Float> sense : lexicon.profile(word).senses().entrySet()) {
        if (sense.getValue() < USUAL || !offered[word]) {
          continue;
        }
        for (String lemma : wordNet.words(sense.getKey())) {
          if (lemma.length() > 1
              && !vocabulary.forms().containsKey(lemma)
              && !lemma.contains(vocabulary.get(word).text)
              && isUsual(wordNet.meanings(lemma), sense.getKey())) {
            standIns.putIfAbsent(lemma, word);
          }
        }
      }
    }
    return standIns;
  }

  private static boolean isUsual(List<WordNet.Meaning> meanings, Sense sense) {
    return meanings.stream()
            .mapToDouble(
                meaning -> meaning.weight() * (meaning.sense() == sense ? 1 - USUAL : -USUAL))
            .sum()
        >= 0;
  }
}

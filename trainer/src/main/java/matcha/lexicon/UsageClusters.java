package matcha.lexicon;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import matcha.model.ModelView;
import matcha.model.StoredVector;
import matcha.model.Top;
import matcha.model.Vectors;
import matcha.model.WordField;
import matcha.model.WordRecord;
import matcha.vectors.Matrix;
import org.apache.lucene.util.VectorUtil;

/** Finds the senses that the corpus itself gives a word, as clusters of its pair vectors. */
public final class UsageClusters {
  private static final int MOST_CLUSTERS = 8;
  private static final int MOST_PAIRS = 500;
  private static final int ROUNDS = 4;

  /** A direction in the window space, and how much of the word's use lies there. */
  public record Cluster(float[] direction, float share) {}

  private UsageClusters() {}

  /** A word's clusters, by spherical k-means on what its pairs add to it. More pairs give more. */
  public static List<Cluster> of(ModelView corpus, int word, Matrix window) {
    WordRecord record = corpus.record(word);
    int[] neighbours = record.words(WordField.PAIRS);
    List<Cluster> pairs = new ArrayList<>();
    for (int pair = 0; pair < neighbours.length; pair++) {
      WordRecord neighbour = corpus.record(neighbours[pair]);
      float count = record.links(neighbour.number()).arcs();
      // Only what passes chance tells of this word.
      double surplus =
          Math.sqrt(count) * Math.log((count + 1) / (record.chanceCount(neighbour) + 1));
      if (surplus > 0) {
        float[] direction = window.row(neighbour.number());
        StoredVector offset = record.vector(WordField.OFFSETS, pair);
        offset.addTo(direction, offset.length());
        pairs.add(new Cluster(Vectors.normalize(direction), (float) surplus));
      }
    }
    pairs.sort(Comparator.comparingDouble(pair -> -pair.share()));
    List<Cluster> clusters = cluster(pairs.subList(0, Math.min(MOST_PAIRS, pairs.size())));
    return clusters.size() > 1 ? clusters : List.of();
  }

  private static List<Cluster> cluster(List<Cluster> pairs) {
    int count = (int) Math.min(MOST_CLUSTERS, Math.sqrt(pairs.size() / 2.0));
    List<Cluster> clusters = new ArrayList<>();
    while (clusters.size() < count) {
      // Each start is a heavy pair that is far from the starts before it.
      List<Cluster> starts = clusters;
      clusters.add(
          Collections.max(
              pairs,
              Comparator.comparingDouble(
                  pair ->
                      Math.sqrt(pair.share())
                          * Math.pow(
                              1
                                  - (starts.isEmpty()
                                      ? 0
                                      : cosine(pair, starts.get(nearest(pair, starts)))),
                              3))));
    }
    double total = pairs.stream().mapToDouble(Cluster::share).sum();
    for (int round = 0; round < ROUNDS && count > 0; round++) {
      float[][] sums = new float[clusters.size()][pairs.get(0).direction().length];
      float[] shares = new float[sums.length];
      for (Cluster pair : pairs) {
        int nearest = nearest(pair, clusters);
        shares[nearest] += (float) (pair.share() / total);
        for (int i = 0; i < sums[nearest].length; i++) {
          sums[nearest][i] += pair.share() * pair.direction()[i];
        }
      }
      clusters =
          IntStream.range(0, sums.length)
              .filter(i -> shares[i] > 0)
              .mapToObj(i -> new Cluster(Vectors.normalize(sums[i]), shares[i]))
              .toList();
    }
    return clusters;
  }

  private static float cosine(Cluster a, Cluster b) {
    return VectorUtil.dotProduct(a.direction(), b.direction());
  }

  private static int nearest(Cluster pair, List<Cluster> clusters) {
    float[] cosines = new float[clusters.size()];
    for (int i = 0; i < cosines.length; i++) {
      cosines[i] = cosine(pair, clusters.get(i));
    }
    return Top.best(cosines, cosines.length);
  }
}

package matcha.vectors;

import com.carrotsearch.hppc.IntArrayList;
import java.util.SplittableRandom;
import matcha.count.WordCursor;
import matcha.count.WordStream;
import matcha.model.ModelFormat;

/** Thins out a document's words and shows each with a window of random width around it. */
public final class Windows implements WordStream.Visitor {
  private final Unigrams unigrams;
  private final int window;
  private final SplittableRandom random;
  private final Runnable eachDocument;
  private final Example example;
  private final IntArrayList document = new IntArrayList();
  private final int[] around;

  /** Receives a word and the words around it. */
  public interface Example {
    void learn(int word, int[] around, int count);
  }

  public Windows(
      Unigrams unigrams,
      int window,
      SplittableRandom random,
      Runnable eachDocument,
      Example example) {
    this.unigrams = unigrams;
    this.window = window;
    this.random = random;
    this.eachDocument = eachDocument;
    this.example = example;
    around = new int[2 * window];
  }

  @Override
  public void visit(WordCursor sentence) {
    if (sentence.startsDocument) {
      endBlock();
    }
    for (int i = 0; i < sentence.size; ) {
      // A term stands in for its words half the time, so that both get vectors.
      boolean term = sentence.terms[i] != ModelFormat.NONE && random.nextBoolean();
      int word = term ? sentence.terms[i] : sentence.words[i];
      if (unigrams.keep(word, random)) {
        document.add(word);
      }
      i = term ? sentence.termEnds[i] : i + 1;
    }
  }

  @Override
  public void endBlock() {
    int[] words = document.buffer;
    int size = document.size();
    eachDocument.run();
    // A batch shares its negative samples, and learns more if its examples are not side by side.
    int stride = (size + NegativeSampler.BATCH - 1) / NegativeSampler.BATCH;
    for (int first = 0; size > 1 && first < stride; first++) {
      for (int i = first; i < size; i += stride) {
        show(words, size, i);
      }
    }
    document.elementsCount = 0;
  }

  private void show(int[] words, int size, int i) {
    int reach = 1 + random.nextInt(window);
    int count = 0;
    for (int j = Math.max(0, i - reach); j <= Math.min(size - 1, i + reach); j++) {
      if (j != i) {
        around[count++] = words[j];
      }
    }
    example.learn(words[i], around, count);
  }
}

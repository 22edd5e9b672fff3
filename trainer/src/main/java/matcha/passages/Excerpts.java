package matcha.passages;

import com.carrotsearch.hppc.IntArrayList;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import matcha.count.WordCursor;
import matcha.count.WordStream;
import matcha.text.Language;
import matcha.vectors.Passages;

/**
 * The corpus's passages, and the pieces of its text that an encoder is to read.
 *
 * @param passages for each passage, ascending scored entries of its words and their counts
 * @param texts the text of each passage, or of a sample if there is too much to encode
 * @param spans runs of a few words, as queries are
 */
public record Excerpts(List<int[]> passages, List<Text> texts, List<Text> spans) {
  /** If a corpus has at most this many words, all of it is encoded. */
  private static final double WHOLE = 1.5e6;

  /** Of a larger one, about this many are. */
  private static final double SAMPLE = 3e5;

  /** There is about one span for this many words, up to a limit. */
  private static final double WORDS_PER_SPAN = 20;

  private static final double MOST_SPANS = 20_000;
  private static final int SHORTEST_SPAN = 2;
  private static final int LONGEST_SPAN = 14;

  /** A text, and scored entries of its words. */
  public record Text(String text, int[] words) {}

  /**
   * A text is chosen by its own hash, so that a run on a changed corpus chooses mostly the same.
   */
  public static Excerpts of(WordStream corpus) throws IOException {
    double tokens = (double) corpus.tokens();
    double share = tokens <= WHOLE ? 1 : SAMPLE / tokens;
    double spanChance = Math.min(1 / WORDS_PER_SPAN, MOST_SPANS / tokens);
    Excerpts all =
        new Excerpts(
            Collections.synchronizedList(new ArrayList<>()),
            Collections.synchronizedList(new ArrayList<>()),
            Collections.synchronizedList(new ArrayList<>()));
    corpus.scan("Passages", () -> new Cutter(all, corpus, share, spanChance));
    return all;
  }

  /** Whether every passage has its text. */
  boolean isWhole() {
    return texts.size() == passages.size();
  }

  private static final class Cutter implements WordStream.Visitor {
    /** A long document is cut at the first sentence after this many content words. */
    private static final int PASSAGE_WORDS = 200;

    /** More passages than this, or more words, are thinned. */
    private static final double MOST_PASSAGES = 1e6;

    private static final double MOST_TOKENS = 2e8;

    private final Excerpts all;
    private final String space;
    private final double kept;
    private final double share;
    private final double spanChance;
    private final IntArrayList passage = new IntArrayList();
    private final StringBuilder text = new StringBuilder();

    Cutter(Excerpts all, WordStream corpus, double share, double spanChance) {
      this.all = all;
      this.share = share;
      this.spanChance = spanChance;
      space = corpus.language() == Language.ENGLISH ? " " : "";
      kept =
          Math.min(
              MOST_PASSAGES / (double) corpus.documents(), MOST_TOKENS / (double) corpus.tokens());
    }

    @Override
    public void visit(WordCursor sentence) {
      if (sentence.startsDocument || passage.size() > PASSAGE_WORDS) {
        endBlock();
      }
      int start = text.length();
      add(sentence, 0, sentence.size, passage, text);
      SplittableRandom random = new SplittableRandom(text.substring(start).hashCode());
      for (double left = spanChance * sentence.size - random.nextDouble(); left > 0; left--) {
        int length = Math.min(sentence.size, random.nextInt(SHORTEST_SPAN, LONGEST_SPAN + 1));
        int from = random.nextInt(sentence.size - length + 1);
        IntArrayList words = new IntArrayList();
        StringBuilder span = new StringBuilder();
        add(sentence, from, from + length, words, span);
        if (!words.isEmpty()) {
          all.spans.add(new Text(span.toString(), Passages.bag(words.toArray())));
        }
      }
    }

    private void add(
        WordCursor sentence, int from, int to, IntArrayList words, StringBuilder written) {
      for (int i = from; i < to; i++) {
        written.append(sentence.entry(i).form()).append(space);
        if (sentence.isContent(i)) {
          words.add(sentence.words[i]);
        }
      }
    }

    @Override
    public void endBlock() {
      String written = text.toString();
      double draw = new SplittableRandom(written.hashCode()).nextDouble();
      if (!passage.isEmpty() && draw < kept) {
        int[] bag = Passages.bag(passage.toArray());
        all.passages.add(bag);
        if (draw < share) {
          all.texts.add(new Text(written, bag));
        }
      }
      passage.elementsCount = 0;
      text.setLength(0);
    }
  }
}

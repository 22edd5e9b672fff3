package matcha.score;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import org.apache.lucene.search.DocIdSetIterator;

/** Steps through the hits of one source, with the scores of others added. */
final class Hits extends DocIdSetIterator {
  /** Beside a clause this much rarer than the hits, whole windows are a waste. */
  private static final int SPARSE = 64;

  private static final int SPARSE_WINDOW = 16;

  /**
   * The parts that are put off may earn up to this share of a competitive score. Near 1, few
   * documents could be dropped.
   */
  private static final double PUT_OFF = 0.7;

  /** Makes up for rounding, in telling that a score is out of reach. */
  private static final double MARGIN = 0.9999;

  private final Source matching;
  private final List<Plan> reordering;
  private final Segment segment;
  private final int maxDoc;
  private final Batch batch;
  private final Window window;
  private final Queue<Window> spare;
  private final int span;

  /** What adds to a hit's score: the matching parts, and then, once there is a hit, the others. */
  private final List<Part> parts = new ArrayList<>();

  private boolean opened;
  private float competitive;
  private int covered;
  private int index;
  private int doc = -1;

  private record Part(Source source, boolean matching, double most, long cost) {
    Part(Source source, boolean matching) {
      this(source, matching, source.most(), source.cost());
    }

    void addTo(Window window) throws IOException {
      window.matching = matching;
      source.addTo(window);
    }
  }

  /**
   * Starts before the first hit.
   *
   * @param leadCost about how many documents the caller will ask for
   * @param spare empty windows, to which this one is returned at the end
   */
  Hits(
      Source matching, List<Plan> reordering, Segment segment, long leadCost, Queue<Window> spare) {
    this.spare = spare;
    this.matching = matching;
    this.reordering = reordering;
    this.segment = segment;
    maxDoc = segment.context.reader().maxDoc();
    boolean sparse = leadCost < Math.min(maxDoc, matching.cost()) / SPARSE;
    span = sparse ? SPARSE_WINDOW : Window.SIZE;
    window = Objects.requireNonNullElseGet(spare.poll(), () -> new Window(new Batch()));
    batch = window.batch;
    batch.size = 0;

    (matching instanceof DisjunctionSource any && any.tie() == 1
            ? any.sources()
            : List.of(matching))
        .forEach(source -> parts.add(new Part(source, true)));
  }

  float score() {
    return batch.values[index - 1];
  }

  /** Lets hits that score less than this be skipped. */
  void skipBelow(float score) {
    competitive = score;
  }

  @Override
  public int docID() {
    return doc;
  }

  @Override
  public int nextDoc() throws IOException {
    if (doc == NO_MORE_DOCS || index == batch.size) {
      return advance(doc + 1);
    }
    doc = batch.documents[index++];
    return doc;
  }

  @Override
  public int advance(int target) throws IOException {
    if (doc == NO_MORE_DOCS) {
      return doc;
    }
    do {
      while (index < batch.size) {
        doc = batch.documents[index++];
        if (doc >= target) {
          return doc;
        }
      }
    } while (fill(target));
    spare.add(window);
    doc = NO_MORE_DOCS;
    return doc;
  }

  /** Scores the next window that may hold a hit from a target on, if there is one. */
  private boolean fill(int target) throws IOException {
    int start = Math.max(Math.max(target, covered), matching.next());
    if (start >= maxDoc) {
      return false;
    }
    covered = start + Math.min(span, maxDoc - start);
    window.moveTo(start, covered, maxDoc);
    if (competitive > 0) {
      scoreCompetitive();
    } else {
      scoreAll();
    }
    window.drain(1);
    index = 0;
    return true;
  }

  private List<Part> allParts() throws IOException {
    if (!opened) {
      opened = true;
      Plan.openAll(reordering, segment).forEach(source -> parts.add(new Part(source, false)));
      parts.sort(Comparator.comparingDouble(part -> part.most / (part.cost + 1)));
    }
    return parts;
  }

  private void scoreAll() throws IOException {
    for (Part part : parts) {
      if (part.matching) {
        part.addTo(window);
      }
    }
    for (Part part : window.narrow(1, 0) ? allParts() : List.<Part>of()) {
      if (!part.matching) {
        part.addTo(window);
      }
    }
  }

  /**
   * As MaxScore does: the parts that cost much and earn little are read last, and only for
   * documents that can still compete.
   */
  private void scoreCompetitive() throws IOException {
    int putOff = 0;
    double rest = 0;
    while (putOff < allParts().size() && rest + parts.get(putOff).most < PUT_OFF * competitive) {
      rest += parts.get(putOff++).most;
    }
    for (int i = parts.size() - 1; i >= 0; i--) {
      if (i < putOff) {
        if (!window.narrow(0, MARGIN * competitive - rest)) {
          return;
        }
        rest -= parts.get(i).most;
      }
      parts.get(i).addTo(window);
    }
    window.narrow(1, MARGIN * competitive);
  }

  @Override
  public long cost() {
    return matching.cost();
  }
}

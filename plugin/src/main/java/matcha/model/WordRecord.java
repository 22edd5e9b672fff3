package matcha.model;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One word's {@link Field}s. It keeps what it has read, and so is for one thread. */
public final class WordRecord {
  private static final int FIELDS = Field.ALL.size();

  private final Model model;
  private final int number;
  private final IntList record;

  /** Where each field ends, and then the first field. */
  private final int[] head;

  private final WordFacts facts;
  private Row @Nullable [] rows;
  private @Nullable String lemma;
  private @Nullable Rivalry rivalry;

  WordRecord(Model model, int number, IntList record) {
    this.model = model;
    this.number = number;
    this.record = record;
    head = record.slice(0, FIELDS + WordFacts.INTS).toArray();
    facts = WordFacts.unpack(head, FIELDS);
  }

  /** The word's number. */
  public int number() {
    return number;
  }

  /** What the corpus says of the word. */
  public WordFacts facts() {
    return facts;
  }

  /** The word's lemma. */
  public String lemma() {
    if (lemma == null) {
      lemma = list(Field.LEMMA).text();
    }
    return lemma;
  }

  /** The word's inverse document frequency in the corpus, as BM25 has it. */
  public float idf() {
    return (float) Math.log((model.info().documents() + 1) / (facts.documents() + 0.5));
  }

  /** Brings the fields up to a last one into the cache. */
  public void preload(Field last) {
    for (int at = Bytes.LINE; at < head[last.ordinal()]; at += Bytes.LINE) {
      record.touch(at);
    }
  }

  /** The ints of a field. */
  public IntList list(Field field) {
    int index = field.ordinal();
    return record.slice(index == 0 ? FIELDS : head[index - 1], head[index]);
  }

  /** The vector of a field that holds just one. */
  public Row vector(Field field) {
    if (rows == null) {
      rows = new Row[FIELDS];
    }
    if (rows[field.ordinal()] == null) {
      rows[field.ordinal()] = vector(field, 0);
    }
    return rows[field.ordinal()];
  }

  /** One of the vectors of a field. */
  public Row vector(Field field, int index) {
    int dimensions = model.dimensions(field);
    int ints = Row.ints(dimensions);
    return new Row(list(field).bytes(index * ints, (index + 1) * ints), dimensions);
  }

  /** The cosine between a sum and the vector of a field that holds just one. */
  public float cosine(Field field, Mix sum) {
    return sum.cosine(record.borrow(head[field.ordinal() - 1], head[field.ordinal()]));
  }

  /** The cosine between two words in a field that holds one vector. */
  public float cosine(Field field, WordRecord other) {
    return other.cosine(field, Mix.of(vector(field)));
  }

  /** The word's opposites and the other members of its classes. */
  public Rivalry rivalry() {
    if (rivalry == null) {
      rivalry = new Rivalry(this);
    }
    return rivalry;
  }

  /** The word's candidates, the likeliest first. */
  public List<Listed> candidates() {
    return candidates(Float.NEGATIVE_INFINITY);
  }

  /** The vouched candidates, and those others that {@link Likeness#allReach} a cosine. */
  public List<Listed> candidates(float least) {
    int[] list = list(Field.CANDIDATES).toArray();
    List<Listed> candidates = new ArrayList<>(list.length / 2);
    for (int at = 0; at < list.length; at += 2) {
      if (Candidate.unpack(list[at]).vouched() || Likeness.unpack(list[at + 1]).allReach(least)) {
        candidates.add(new Listed(Candidate.unpack(list[at]), Likeness.unpack(list[at + 1])));
      }
    }
    return candidates;
  }

  /** How often another word had each {@link Link} to this one. */
  public Links links(int neighbour) {
    IntList table = list(Field.LINKS);
    int values = 0;
    for (int at = table.find(neighbour); at >= 0 && at < table.size(); at++) {
      int entry = table.get(at);
      if (ModelFormat.word(entry) != neighbour) {
        break;
      }
      values = Links.with(values, entry);
    }
    return new Links(values);
  }

  /**
   * How strongly the word shares passages with another, as pointwise mutual information; 0 if not
   * much.
   */
  public float company(int other) {
    IntList companions = list(Field.COMPANIONS);
    int at = companions.find(other);
    return at < 0 ? 0 : ModelFormat.value(companions.get(at)) / ModelFormat.INFORMATION_STEPS;
  }

  /** How often two words would stand in one given place beside each other by chance. */
  public double chanceCount(WordRecord other) {
    return (double) facts.count() * other.facts.count() / (double) model.info().tokens();
  }
}

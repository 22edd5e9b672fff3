package matcha.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.lucene.store.ByteArrayDataInput;
import org.jspecify.annotations.Nullable;

/** One word's {@link WordField}s. It keeps what it has read, and so is for one thread. */
public final class WordRecord {
  private static final int FIELDS = WordField.ALL.size();

  private final Model model;
  private final int number;
  private final IntList record;

  /** Where each field starts, and then where the last ends. */
  private final int[] head;

  private final WordFacts facts;
  private @Nullable Map<WordField, VectorSum> directions;
  private @Nullable String lemma;
  private @Nullable Rivalry rivalry;

  WordRecord(Model model, int number, IntList record) {
    this.model = model;
    this.number = number;
    this.record = record;
    head = starts(model, record);
    facts = WordFacts.unpack(list(WordField.FACTS).toArray());
  }

  private static int[] starts(Model model, IntList record) {
    int stored = model.fields();
    int[] starts = new int[FIELDS + 1];
    if (model.version() < 4) {
      starts[0] = stored;
      record.slice(0, stored).copyTo(starts, 1);
    } else {
      ByteArrayDataInput lengths =
          new ByteArrayDataInput(record.borrow(0, Math.min(record.size(), stored)));
      for (int i = 0; i < stored; i++) {
        starts[i + 1] = starts[i] + lengths.readVInt();
      }
      for (int i = 0, start = record.size() - starts[stored]; i <= stored; i++) {
        starts[i] += start;
      }
    }
    Arrays.fill(starts, stored + 1, starts.length, starts[stored]);
    return starts;
  }

  /** A record with nothing but a lemma. It reads nothing from the list. */
  WordRecord(Model model, String lemma, IntList any) {
    this.model = model;
    this.lemma = lemma;
    number = ModelFormat.NONE;
    record = any;
    head = new int[FIELDS + 1];
    facts = new WordFacts(0, 0, 0, 0, 0);
  }

  /** The word's number, or {@link ModelFormat#NONE}. */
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
      lemma = list(WordField.LEMMA).text();
    }
    return lemma;
  }

  /** The word's inverse document frequency in the corpus, as BM25 has it. */
  public float idf() {
    return (float) Math.log((model.info().documents() + 1) / (facts.documents() + 0.5));
  }

  /** The ints of a field. */
  public IntList list(WordField field) {
    return record.slice(head[field.ordinal()], head[field.ordinal() + 1]);
  }

  /** The vector of a field that holds just one. */
  public StoredVector vector(WordField field) {
    return vector(field, 0);
  }

  /** The same, made ready for many cosines. */
  public VectorSum direction(WordField field) {
    if (directions == null) {
      directions = new EnumMap<>(WordField.class);
    }
    return directions.computeIfAbsent(field, key -> VectorSum.of(vector(field)));
  }

  /** One of the vectors of a field, or zeros if the field is empty. */
  public StoredVector vector(WordField field, int index) {
    int dimensions = model.dimensions(field);
    int ints = StoredVector.ints(dimensions);
    return new StoredVector(
        has(field)
            ? list(field).bytes(index * ints, (index + 1) * ints)
            : new byte[Integer.BYTES * ints],
        dimensions);
  }

  /** Whether a field holds anything. */
  public boolean has(WordField field) {
    return head[field.ordinal() + 1] > head[field.ordinal()];
  }

  /** How many vectors a field holds. */
  public int vectors(WordField field) {
    return list(field).size() / StoredVector.ints(model.dimensions(field));
  }

  /** The cosine between a sum and the first vector of a field, or 0. */
  public float cosine(WordField field, VectorSum sum) {
    return cosine(field, 0, sum);
  }

  /** The cosine between a sum and one of the vectors of a field, or 0 if the field is empty. */
  public float cosine(WordField field, int index, VectorSum sum) {
    int ints = StoredVector.ints(model.dimensions(field));
    int from = head[field.ordinal()] + index * ints;
    return has(field) ? sum.cosine(record.borrow(from, from + ints)) : 0;
  }

  /** The word's forms in the corpus, the commonest first. */
  public List<String> forms() {
    return has(WordField.FORMS) ? list(WordField.FORMS).text().lines().toList() : List.of(lemma());
  }

  /** The cosine between two words in a field that holds one vector. */
  public float cosine(WordField field, WordRecord other) {
    return other.cosine(field, direction(field));
  }

  /** The word's opposites and the other members of its classes. */
  public Rivalry rivalry() {
    if (rivalry == null) {
      rivalry = new Rivalry(this);
    }
    return rivalry;
  }

  /** The commonest word with this one's stem. */
  public int head() {
    return has(WordField.HEAD) ? list(WordField.HEAD).get(0) : number;
  }

  /** The numbers in a field that lists words. */
  public int[] words(WordField field) {
    int[] words = list(field).toArray();
    if (field == WordField.PAIRS || field == WordField.LISTED) {
      Arrays.setAll(words, i -> ModelFormat.word(words[i]));
    }
    return words;
  }

  /** What the pair with a neighbour adds to the word's vector, or null if it has no offset. */
  public @Nullable StoredVector offset(int neighbour) {
    int pair = list(WordField.PAIRS).find(neighbour);
    return pair < 0 ? null : vector(WordField.OFFSETS, pair);
  }

  /** More candidates, with their signals. */
  public List<Hint> hints() {
    return IntStream.of(list(WordField.HINTS).toArray()).mapToObj(Hint::unpack).toList();
  }

  /**
   * The clicks that followed a typed word.
   *
   * @param holding those on a document that has the word
   */
  public record Clicks(float all, float holding) {}

  /** The clicks after this word was typed. */
  public Clicks clicks() {
    int[] counts = Arrays.copyOf(list(WordField.CLICK_COUNTS).toArray(), 2);
    return new Clicks(Float.intBitsToFloat(counts[0]), Float.intBitsToFloat(counts[1]));
  }

  /** The word's senses. */
  public List<Meaning> senses() {
    int[] ints = list(WordField.SENSES).toArray();
    return IntStream.range(0, senseCount())
        .mapToObj(i -> Meaning.unpack(ints, i * Meaning.INTS))
        .toList();
  }

  /** The number of the word's senses. */
  public int senseCount() {
    return list(WordField.SENSES).size() / Meaning.INTS;
  }

  /** The word's candidates. One word may be listed under several relations. */
  public List<Candidate> candidates() {
    List<Candidate> candidates = new ArrayList<>();
    int[] ints = list(WordField.CANDIDATES).toArray();
    for (int at = 0; at < ints.length; at += Candidate.INTS) {
      candidates.add(Candidate.unpack(ints, at));
    }
    ints = list(WordField.OLD_CANDIDATES).toArray();
    for (int at = 0; at < ints.length; at += 2) {
      candidates.add(Candidate.fromVersion3(ints[at], at / 2));
    }
    return candidates;
  }

  /** How often the corpus lists the word together with another. */
  public float listedWith(int other) {
    IntList listed = list(WordField.LISTED);
    int at = listed.find(other);
    return at < 0 ? 0 : ModelFormat.decodeCount(ModelFormat.value(listed.get(at)));
  }

  /** How often another word had each {@link Link} to this one. */
  public LinkTally links(int neighbour) {
    IntList table = list(WordField.LINKS);
    int values = 0;
    for (int at = table.find(neighbour); at >= 0 && at < table.size(); at++) {
      int entry = table.get(at);
      if (ModelFormat.word(entry) != neighbour) {
        break;
      }
      values = LinkTally.with(values, entry);
    }
    return new LinkTally(values);
  }

  /**
   * How strongly the word shares passages with another, as pointwise mutual information; 0 if not
   * much.
   */
  public float company(int other) {
    IntList companions = list(WordField.COMPANIONS);
    int at = companions.find(other);
    return at < 0 ? 0 : ModelFormat.value(companions.get(at)) / ModelFormat.INFORMATION_STEPS;
  }

  /** How often two words would stand in one given place beside each other by chance. */
  public double chanceCount(WordRecord other) {
    return (double) facts.count() * other.facts.count() / (double) model.info().tokens();
  }

  /** The greatest cosine between a sum and the vectors of a field, or 0. */
  public float nearest(WordField field, VectorSum sum) {
    float nearest = 0;
    for (int i = vectors(field) - 1; i >= 0; i--) {
      nearest = Math.max(nearest, cosine(field, i, sum));
    }
    return nearest;
  }
}

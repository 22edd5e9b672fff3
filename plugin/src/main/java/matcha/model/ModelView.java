package matcha.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import matcha.text.Pos;

/** Reads a {@link Model} for one thread. Sections are opened as they are needed. */
public final class ModelView {
  private static final int SECTIONS = ModelFormat.Section.values().length;
  private static final int FACTS = 5;
  private static final float[] COUNTS = new float[256];
  private static final String[][] PLURALS = {{"s", ""}, {"es", ""}, {"ies", "y"}};

  static {
    for (int value = 0; value < COUNTS.length; value++) {
      COUNTS[value] = ModelFormat.decodeCount(value);
    }
  }

  private final Model model;
  private final Bytes file;
  private final IntLists facts;
  private final float[] linkCounts = new float[Link.ALL.size()];
  private final Strings words;
  private final Strings forms;
  private final IntLists[] lists = new IntLists[SECTIONS];
  private final Vectors[] vectors = new Vectors[SECTIONS];

  ModelView(Model model) {
    this.model = model;
    file = model.bytes();
    words = new Strings(section(ModelFormat.Section.WORDS));
    forms = new Strings(section(ModelFormat.Section.FORMS));
    facts = new IntLists(section(ModelFormat.Section.FACTS));
  }

  private Bytes section(ModelFormat.Section section) {
    return new Bytes(file, model.start(section));
  }

  /** The model that this reads. */
  public Model model() {
    return model;
  }

  /** The number of words and terms. */
  public int size() {
    return words.size();
  }

  /** A word's lemma. */
  public String word(int word) {
    return words.get(word);
  }

  /** A section of lists. */
  public IntLists lists(ModelFormat.Section section) {
    if (lists[section.ordinal()] == null) {
      lists[section.ordinal()] = new IntLists(section(section));
    }
    return lists[section.ordinal()];
  }

  /** A section of vectors. */
  public Vectors vectors(ModelFormat.Section section) {
    if (vectors[section.ordinal()] == null) {
      vectors[section.ordinal()] = new Vectors(section(section));
    }
    return vectors[section.ordinal()];
  }

  /** The word with this lemma, or {@link ModelFormat#NONE}. */
  public int lemma(String lemma) {
    return words.find(lemma);
  }

  /** The word behind a lower-case form, or {@link ModelFormat#NONE}. */
  public int find(String form, Pos pos) {
    int[] byPos = formWords(form);
    return byPos.length > 1 ? byPos[pos.ordinal()] : ModelFormat.NONE;
  }

  /** A form's list of {@link ModelFormat.Section#FORM_WORDS}, or an empty one. */
  public int[] formWords(String form) {
    int index = forms.find(form);
    // No plural ends in ss: princess is not more than one "princes".
    for (int i = 0; index < 0 && !form.endsWith("ss") && i < PLURALS.length; i++) {
      int stem = form.length() - PLURALS[i][0].length();
      if (stem > 2 && form.endsWith(PLURALS[i][0])) {
        index = forms.find(form.substring(0, stem) + PLURALS[i][1]);
      }
    }
    return index < 0 ? new int[0] : lists(ModelFormat.Section.FORM_WORDS).get(index);
  }

  /** What the corpus says of a word. */
  public WordFacts facts(int word) {
    int at = FACTS * word;
    return new WordFacts(
        facts.entry(at),
        facts.entry(at + 1),
        facts.entry(at + 2),
        facts.entry(at + 3),
        facts.entry(at + 4));
  }

  /** A word's inverse document frequency in the corpus, as BM25 has it. */
  public float idf(int word) {
    double documents = facts.entry(FACTS * word + 1);
    return (float) Math.log(1 + (model.info().documents() - documents + 0.5) / (documents + 0.5));
  }

  /** A word's candidates, the likeliest first. */
  public List<Listed> candidates(int word) {
    return candidates(word, Float.NEGATIVE_INFINITY);
  }

  /** A word's vouched candidates, and those others that {@link Likeness#allReach} a cosine. */
  public List<Listed> candidates(int word, float least) {
    IntLists lists = lists(ModelFormat.Section.CANDIDATES);
    List<Listed> candidates = new ArrayList<>();
    for (int at = lists.start(word), end = lists.start(word + 1); at < end; at += 2) {
      int entry = lists.entry(at);
      int cosines = lists.entry(at + 1);
      if (Candidate.unpack(entry).vouched() || Likeness.unpack(cosines).allReach(least)) {
        candidates.add(new Listed(Candidate.unpack(entry), Likeness.unpack(cosines)));
      }
    }
    return candidates;
  }

  /** Fills {@code counts}, indexed by {@link Link}, with how often a neighbour stood by a word. */
  public float[] links(int word, int neighbour, float[] counts) {
    Arrays.fill(counts, 0);
    IntLists links = lists(ModelFormat.Section.LINKS);
    for (int at = links.find(word, neighbour); at >= 0 && at < links.start(word + 1); at++) {
      int entry = links.entry(at);
      if (ModelFormat.word(entry) != neighbour) {
        break;
      }
      counts[ModelFormat.kind(entry)] = COUNTS[ModelFormat.value(entry)];
    }
    return counts;
  }

  /**
   * How strongly a word shares passages with another, as pointwise mutual information; 0 if not
   * much.
   */
  public float company(int word, int other) {
    IntLists companions = lists(ModelFormat.Section.COMPANIONS);
    int at = companions.find(word, other);
    return at < 0 ? 0 : ModelFormat.value(companions.entry(at)) / ModelFormat.INFORMATION_STEPS;
  }

  /** How often two words would stand in one given place beside each other by chance. */
  public double chanceCount(int word, int other) {
    return (double) facts.entry(FACTS * word)
        * facts.entry(FACTS * other)
        / (double) model.info().tokens();
  }

  /** How often an arc joined two words, in either direction. */
  public float pairCount(int word, int neighbour) {
    return Link.arcs(links(word, neighbour, linkCounts));
  }
}

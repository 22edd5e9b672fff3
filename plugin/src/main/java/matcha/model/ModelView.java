package matcha.model;

import java.util.Arrays;
import matcha.text.Pos;

/** Reads a {@link Model} for one thread. Sections are opened as they are needed. */
public final class ModelView {
  private static final int SECTIONS = ModelFormat.Section.values().length;
  private static final float[] COUNTS = new float[256];
  private static final String[][] PLURALS = {{"s", ""}, {"es", ""}, {"ies", "y"}};

  static {
    for (int value = 0; value < COUNTS.length; value++) {
      COUNTS[value] = ModelFormat.decodeCount(value);
    }
  }

  private final Model model;
  private final Strings words;
  private final Strings forms;
  private final IntLists[] lists = new IntLists[SECTIONS];
  private final Vectors[] vectors = new Vectors[SECTIONS];

  ModelView(Model model) {
    this.model = model;
    words = new Strings(model.section(ModelFormat.Section.WORDS));
    forms = new Strings(model.section(ModelFormat.Section.FORMS));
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
      lists[section.ordinal()] = new IntLists(model.section(section));
    }
    return lists[section.ordinal()];
  }

  /** A section of vectors. */
  public Vectors vectors(ModelFormat.Section section) {
    if (vectors[section.ordinal()] == null) {
      vectors[section.ordinal()] = new Vectors(model.section(section));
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

  /** The corpus's word for a form that it lacks, or {@link ModelFormat#NONE}. */
  public int standIn(String form) {
    int[] found = formWords(form);
    return found.length == 1 ? found[0] : ModelFormat.NONE;
  }

  private int[] formWords(String form) {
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
    IntLists facts = lists(ModelFormat.Section.FACTS);
    int at = facts.start(word);
    return new WordFacts(
        facts.entry(at),
        facts.entry(at + 1),
        facts.entry(at + 2),
        facts.entry(at + 3),
        facts.entry(at + 4));
  }

  /** A word's inverse document frequency in the corpus, as BM25 has it. */
  public float idf(int word) {
    double documents = facts(word).documents();
    return (float) Math.log(1 + (model.info().documents() - documents + 0.5) / (documents + 0.5));
  }

  /** Fills {@code counts}, indexed by {@link Link}, with how often a neighbour stood by a word. */
  public float[] links(int word, int neighbour, float[] counts) {
    Arrays.fill(counts, 0);
    IntLists links = lists(ModelFormat.Section.LINKS);
    int end = links.start(word + 1);
    for (int i = links.ceiling(word, ModelFormat.pack(neighbour, 0, 0)); i < end; i++) {
      int entry = links.entry(i);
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
    int at = companions.ceiling(word, ModelFormat.pack(other, 0, 0));
    return at < companions.start(word + 1) && ModelFormat.word(companions.entry(at)) == other
        ? ModelFormat.value(companions.entry(at)) / ModelFormat.INFORMATION_STEPS
        : 0;
  }

  /** How often two words would stand in one given place beside each other by chance. */
  public double chanceCount(int word, int other) {
    return (double) facts(word).count() * facts(other).count() / (double) model.info().tokens();
  }

  /** How often an arc joined two words, in either direction. */
  public float pairCount(int word, int neighbour) {
    float[] counts = links(word, neighbour, new float[Link.ALL.size()]);
    return counts[Link.HEAD.ordinal()] + counts[Link.DEPENDENT.ordinal()];
  }
}

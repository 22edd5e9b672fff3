package matcha.model;

import java.util.SortedMap;
import java.util.stream.IntStream;
import matcha.text.Pos;

/** Reads a {@link Model} for one thread. */
public final class ModelView {
  /** A short query reads about 60 words. */
  private static final int RECENT = 256;

  private final Model model;
  private final Bytes file;
  private final IntLists words;
  private final IntLists forms;
  private final WordRecord[] recent = new WordRecord[RECENT];

  ModelView(Model model) {
    this.model = model;
    file = model.bytes();
    words = lists(ModelFormat.Section.WORDS);
    forms = lists(ModelFormat.Section.FORMS);
  }

  private IntList ints(ModelFormat.Section section) {
    return new IntList(file, model.start(section), Math.toIntExact(model.size(section) / 4));
  }

  private IntLists lists(ModelFormat.Section section) {
    return new IntLists(ints(section));
  }

  /** The values of a key in a section that is a dictionary, or none. */
  public int[] lookUp(ModelFormat.Section dictionary, String key) {
    return model.size(dictionary) == 0 ? new int[0] : lists(dictionary).lookUp(key);
  }

  /** Whether a section of fingerprints has a form's. */
  public boolean mayHave(ModelFormat.Section fingerprints, String form) {
    IntList sorted = ints(fingerprints);
    int wanted = ModelFormat.fingerprint(form);
    int low = 0;
    for (int high = sorted.size(); low < high; ) {
      int middle = (low + high) >>> 1;
      if (sorted.get(middle) < wanted) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low < sorted.size() && sorted.get(low) == wanted;
  }

  /**
   * The record of a word or, for {@link ModelFormat#NONE}, an empty one with some text as its
   * lemma.
   */
  public WordRecord record(int word, String text) {
    return word != ModelFormat.NONE ? record(word) : new WordRecord(model, text, words.get(0));
  }

  /** The model that this reads. */
  public Model model() {
    return model;
  }

  /** The number of the corpus's words and terms. */
  public int size() {
    return Math.min(words.size(), model.info().words());
  }

  /** The same with the words that the corpus lacks, which come last. */
  public int entries() {
    return words.size();
  }

  /** All that is known of a word. */
  public WordRecord record(int word) {
    WordRecord record = recent[word & RECENT - 1];
    if (record == null || record.number() != word) {
      record = new WordRecord(model, word, words.get(word));
      recent[word & RECENT - 1] = record;
    }
    return record;
  }

  /** A word's lemma. */
  public String word(int word) {
    return record(word).lemma();
  }

  /** What the corpus says of a word. */
  public WordFacts facts(int word) {
    return record(word).facts();
  }

  /** How often an arc joined two words, in either direction. */
  public float pairCount(int word, int neighbour) {
    return record(word).links(neighbour).arcs();
  }

  /** How many ints a field holds, over all words. */
  public long total(WordField field) {
    return IntStream.range(0, entries()).mapToLong(word -> record(word).list(field).size()).sum();
  }

  /** The corpus's passages. */
  public PassageIndex passages() {
    return model.version() < 4
        ? new ListedPassages(this, WordField.POSTINGS, lists(ModelFormat.Section.PASSAGES))
        : new CorpusPassages(
            this,
            lists(ModelFormat.Section.BAGS),
            ints(ModelFormat.Section.PASSAGE_VECTORS),
            model.statistics());
  }

  /** The documents that were clicked, found by the words that were typed. */
  public PassageIndex clicked() {
    return new ListedPassages(this, WordField.CLICKS, lists(ModelFormat.Section.CLICKED));
  }

  /** Every form, with its values in {@link ModelFormat.Section#FORMS}. */
  public SortedMap<String, int[]> allForms() {
    return forms.entries();
  }

  /** The word with this lemma, or {@link ModelFormat#NONE}. */
  public int lemma(String lemma) {
    int[] found = lookUp(ModelFormat.Section.LEMMAS, lemma);
    return found.length == 0 ? ModelFormat.NONE : found[0];
  }

  /** The word behind a lower-case form, or {@link ModelFormat#NONE}. */
  public int find(String form, Pos pos) {
    int[] byPos = formWords(form);
    return byPos.length > 1 ? byPos[pos.ordinal()] : ModelFormat.NONE;
  }

  /**
   * The values in {@link ModelFormat.Section#FORMS} of a form, or else of its singular; or none.
   */
  public int[] formWords(String form) {
    int[] found = forms.lookUp(form);
    return found.length > 0
        ? found
        : model
            .wordRules()
            .singulars(form)
            .map(forms::lookUp)
            .filter(words -> words.length > 0)
            .findFirst()
            .orElse(found);
  }
}

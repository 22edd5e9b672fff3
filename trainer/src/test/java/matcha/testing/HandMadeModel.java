package matcha.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.model.Candidate;
import matcha.model.Link;
import matcha.model.Relation;
import matcha.model.WordFacts;
import matcha.model.WordField;
import matcha.parse.BunsetsuTrainer;
import matcha.parse.Student;
import matcha.passages.PassageSpace;
import matcha.passages.StemmedPassages;
import matcha.support.Progress;
import matcha.support.Scored;
import matcha.support.Workers;
import matcha.text.EnglishTokenizer;
import matcha.text.Language;
import matcha.text.PennTags;
import matcha.text.Pos;
import matcha.text.Sentence;
import matcha.text.Token;
import matcha.train.ModelWriter;
import matcha.vectors.Matrix;
import matcha.vectors.PairOffsets;
import matcha.vectors.Passages;
import org.apache.lucene.store.ByteBuffersDataOutput;
import org.apache.lucene.util.IOConsumer;

/** Writes a tiny model whose words, vectors, pairs and candidates a test chooses. */
public final class HandMadeModel {
  private static final int DIMENSIONS = 256;
  private static final Map<Language, byte[]> PARSERS = new EnumMap<>(Language.class);

  /** Likeness admits a synonym, unless the word has a pair here that the synonym lacks. */
  private static final String JUDGE =
      "threshold=0.5\noutputs=1\nSYNONYM=1\nINFLECTED=1\nUNIT=4\nWINDOW=4\nARCS=8\nWORD_ARCS=-8\nBIAS=-2.5";

  private final Language language;
  private final List<String> words = new ArrayList<>();
  private final List<float[]> vectors = new ArrayList<>();
  private final Map<Integer, Integer> standsLike = new HashMap<>();
  private final List<Pos> parts = new ArrayList<>();
  private final Map<Integer, List<Candidate>> candidates = new HashMap<>();
  private final Map<Integer, SortedSet<Integer>> links = new HashMap<>();
  private final Map<Integer, SortedSet<Integer>> rivals = new HashMap<>();
  private final List<int[]> passages = new ArrayList<>();

  public HandMadeModel(Language language) {
    this.language = language;
  }

  /** The model of the field cases: sofa has couch and then settee, and bank has two senses. */
  public static HandMadeModel shop() {
    return new HandMadeModel(Language.ENGLISH)
        .substitute("sofa", "couch", 0.9)
        .substitute("sofa", "settee", 0.6)
        .substitute("leather", "suede", 0.8)
        .substitute("daybed", "day-bed", 0.9)
        .substitute("technology", "it", 0.9)
        .substitute("technology", "engineering", 0.8)
        .substitute("bank", "shore", 0.6)
        .substitute("bank", "lender", 0.6)
        .pair("bank", "river")
        .pair("shore", "river")
        .pair("bank", "loan")
        .pair("lender", "loan")
        .near("river", "shore")
        .near("loan", "lender")
        .word("red", Pos.ADJECTIVE)
        .word("lamp", Pos.NOUN)
        .near("cushion", "sofa")
        .near("chair", "sofa")
        .rival("sofa", "chair")
        .passage("sofa", "cushion", "chair")
        .passage("sofa", "red", "lamp")
        .passage("lamp", "red")
        .passage("river", "red")
        .background("lamp", "red");
  }

  /** A Japanese model with an alias, a narrower word and words in two widths. */
  public static HandMadeModel japanese() {
    return new HandMadeModel(Language.JAPANESE)
        .substitute("関空", "関西国際空港", 0.9)
        .substitute("お茶", "抹茶", 0.8)
        .substitute("パソコン", "pc", 0.9)
        .substitute("usb", "ケーブル", 0.8);
  }

  /** Adds a word that is unlike every other. */
  public HandMadeModel word(String word, Pos pos) {
    if (!words.contains(word)) {
      float[] vector = new float[DIMENSIONS];
      vector[words.size() % DIMENSIONS] = 1;
      words.add(word);
      vectors.add(vector);
      parts.add(pos);
    }
    return this;
  }

  private int number(String word) {
    return word(word, Pos.NOUN).words.indexOf(word);
  }

  private void turn(int word, float[] towards, double cosine) {
    float[] vector = vectors.get(word);
    for (int i = 0; i < DIMENSIONS; i++) {
      vector[i] = (float) (cosine * towards[i] + Math.sqrt(1 - cosine * cosine) * vector[i]);
    }
  }

  /** Adds a synonym whose vector has this cosine with the word's. */
  public HandMadeModel substitute(String word, String substitute, double cosine) {
    turn(number(substitute), vectors.get(number(word)), cosine);
    standsLike.put(number(substitute), number(word));
    candidates
        .computeIfAbsent(number(word), key -> new ArrayList<>())
        .add(Candidate.of(number(substitute), Relation.SYNONYM));
    return this;
  }

  /** Moves a word near another's own axis, without making it a candidate. */
  public HandMadeModel near(String word, String other) {
    float[] axis = new float[DIMENSIONS];
    axis[number(other) % DIMENSIONS] = 1;
    turn(number(word), axis, 0.8);
    return this;
  }

  /** Says that the corpus often joined two words by an arc. */
  public HandMadeModel pair(String word, String neighbour) {
    links
        .computeIfAbsent(number(word), key -> new TreeSet<>())
        .add(Scored.of(number(neighbour), Link.DEPENDENT.ordinal(), Scored.levelOfCount(50)));
    return this;
  }

  public HandMadeModel rival(String word, String other) {
    rivals.computeIfAbsent(number(word), key -> new TreeSet<>()).add(number(other));
    return this;
  }

  /** Adds ten passages of the same words. */
  public HandMadeModel passage(String... typical) {
    passages.addAll(Collections.nCopies(10, Stream.of(typical).mapToInt(this::number).toArray()));
    return this;
  }

  /** Adds so many passages of these words that all others are rare. */
  public HandMadeModel background(String... common) {
    IntStream.range(0, 50).forEach(i -> passage(common));
    return this;
  }

  public HandMadeModel withoutPairs() {
    links.clear();
    return this;
  }

  public Path write(Path file) throws IOException {
    return write(file, out -> {});
  }

  /** Writes the model, with some fields replaced. */
  public Path write(Path file, IOConsumer<ModelWriter> replacements) throws IOException {
    Files.createDirectories(file.getParent());
    Matrix matrix = new Matrix(words.size(), DIMENSIONS);
    Matrix syntax = new Matrix(words.size(), DIMENSIONS);
    SortedMap<String, int[]> forms = new TreeMap<>();
    for (int word = 0; word < words.size(); word++) {
      matrix.set(word, vectors.get(word));
      syntax.data[syntax.at(word) + standsLike.getOrDefault(word, word) % DIMENSIONS] = 1;
      forms.put(words.get(word), new int[] {word, word, word, word, word});
    }
    try (ModelWriter out = new ModelWriter(file, new Workers(1))) {
      out.info(
          new TreeMap<>(
              Map.of("language", language.code(), "tokens", "1000000", "documents", "10000")));
      out.parser(parser(language));
      out.lemmas(words);
      out.forms(forms);
      out.facts(
          parts.stream()
              .map(
                  pos -> new WordFacts(1000, 500, 255 << (8 * pos.ordinal()), WordFacts.OFFERED, 0))
              .toList());
      for (WordField field : List.of(WordField.WINDOW, WordField.WINDOW_OUTPUT, WordField.TOPIC)) {
        out.vectors(field, matrix);
      }
      out.vectors(WordField.SYNTAX, syntax);
      out.vectors(WordField.SYNTAX_CONTEXT, new Matrix(0, DIMENSIONS));
      out.pairs(new PairOffsets(lists(Map.of()), new Matrix(0, DIMENSIONS)));
      candidates.forEach(out::candidates);
      out.judge(JUDGE);
      out.counts(WordField.LINKS, lists(links));
      out.rivals(lists(rivals));

      out.passages(
          StemmedPassages.of(
              passages.stream().map(int[]::clone).map(Passages::bag).toList(),
              IntStream.range(0, words.size()).toArray(),
              new Workers(1)));
      Matrix sums = new Matrix(passages.size(), DIMENSIONS);
      IntStream.range(0, sums.rows)
          .forEach(
              row -> IntStream.of(passages.get(row)).forEach(word -> sums.add(row, matrix, word)));
      out.space(new PassageSpace(matrix, sums));
      replacements.accept(out);
      out.finish();
    }
    return file;
  }

  private int[][] lists(Map<Integer, ? extends Collection<Integer>> lists) {
    return IntStream.range(0, words.size())
        .mapToObj(
            word ->
                lists.containsKey(word)
                    ? lists.get(word).stream().mapToInt(entry -> entry).toArray()
                    : new int[0])
        .toArray(int[][]::new);
  }

  private static synchronized byte[] parser(Language language) throws IOException {
    if (!PARSERS.containsKey(language)) {
      ByteBuffersDataOutput out = new ByteBuffersDataOutput();
      if (language == Language.JAPANESE) {
        out.writeString("");
        BunsetsuTrainer.shipped().write(out);
      } else {
        Student.learn(lessons(), 1, new Workers(1), Progress.silent()).write(out);
      }
      PARSERS.put(language, out.toArrayCopy());
    }
    return PARSERS.get(language);
  }

  /**
   * Enough for the student to learn that nouns run to the right, and that "near" hangs a noun on
   * the one before.
   */
  private static List<Sentence> lessons() {
    List<String> nouns =
        List.of("river", "bank", "loan", "sofa", "lamp", "leather", "table", "door");
    Random random = new Random(1);
    List<Sentence> lessons = new ArrayList<>();
    for (int i = 0; i < 400; i++) {
      boolean phrase = i % 2 == 0;
      List<String> picked = random.ints(3, 0, nouns.size()).mapToObj(nouns::get).toList();
      Sentence sentence =
          EnglishTokenizer.split(
                  picked.get(0) + " " + picked.get(1) + (phrase ? " near " + picked.get(2) : ""))
              .get(0);
      for (int at = 0; at < sentence.size(); at++) {
        PennTags.assign(sentence.get(at), PennTags.of(at == 2 ? "IN" : "NN"));
        sentence.get(at).head = new int[] {1, Token.ROOT, 3, 1}[at];
      }
      lessons.add(sentence);
    }
    return lessons;
  }
}

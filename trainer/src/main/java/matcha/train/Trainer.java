package matcha.train;

import com.google.common.primitives.Floats;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import matcha.corpus.Corpus;
import matcha.count.LinkCounts;
import matcha.count.TermFinder;
import matcha.count.Vocabulary;
import matcha.count.Word;
import matcha.count.WordStream;
import matcha.lexicon.Candidates;
import matcha.model.Field;
import matcha.model.Link;
import matcha.model.Vectors;
import matcha.model.WordFacts;
import matcha.parse.CorpusParser;
import matcha.parse.ParsedCorpus;
import matcha.support.InputException;
import matcha.support.Progress;
import matcha.support.Scratch;
import matcha.support.Workers;
import matcha.text.Language;
import matcha.text.Pos;
import matcha.vectors.Companions;
import matcha.vectors.Kernels;
import matcha.vectors.Matrix;
import matcha.vectors.PairOffsets;
import matcha.vectors.Passages;
import matcha.vectors.SyntaxVectors;
import matcha.vectors.Topics;
import matcha.vectors.VectorFiles;
import matcha.vectors.VectorOptions;
import matcha.vectors.Word2Vec;
import matcha.vectors.WordVectors;
import matcha.wordnet.WordNet;
import org.jspecify.annotations.Nullable;

/** Trains a model and puts it in place. A failure leaves any old model as it was. */
public record Trainer(TrainOptions options, Workers workers, Progress progress) {
  /** Fewer words than this that may be offered leave nothing to choose from. */
  private static final int MIN_OFFERED_WORDS = 50;

  /** Writes a model, and returns what the user should know of the input. */
  public List<String> train(Corpus corpus, Path target) throws IOException {
    try (Scratch part = Scratch.beside(target);
        Scratch work = Scratch.folder()) {
      WordVectors base = options.base() == null ? null : VectorFiles.read(options.base());
      List<String> notes;
      try (ParsedCorpus parsed =
              new CorpusParser(options.parsing(), options.seed(), workers, progress)
                  .parse(corpus, work.path());
          ModelWriter out = new ModelWriter(part.path(), workers)) {
        learn(
            new WordStream(parsed, options.minCount(), options.posKeys(), workers, progress),
            base,
            out);
        out.finish();
        notes = parsed.notes();
      }
      part.replace(target);
      return notes;
    }
  }

  /** Each matrix is rounded as soon as it is known, so that its memory can go. */
  private void learn(WordStream corpus, @Nullable WordVectors base, ModelWriter out)
      throws IOException {
    WordNet wordNet = WordNet.of(corpus.language());
    List<TermFinder.Abbreviation> abbreviations =
        TermFinder.run(corpus, term -> !wordNet.meanings(term).isEmpty());
    Vocabulary vocabulary = corpus.vocabulary();
    List<Word> words = IntStream.range(0, vocabulary.size()).mapToObj(vocabulary::get).toList();
    long offered = words.stream().filter(Candidates::isCommon).count();
    if (offered < MIN_OFFERED_WORDS) {
      throw new InputException(
          String.format(
              Locale.ROOT,
              "the corpus is too small to learn from: only %d words occur %d times and in %d different texts among its %,d documents",
              offered,
              corpus.minCount(),
              Word.ENOUGH_TEXTS,
              corpus.documents()));
    }
    VectorOptions settings =
        options.vectors().apply(VectorOptions.suiting(corpus.tokens(), options.seed()));
    settings = base == null ? settings : settings.withDimensions(base.vectors().columns);
    out.info(info(corpus, settings));
    out.parser(corpus.parsed().parser());
    out.lemmas(words.stream().map(word -> word.text).toList());

    LinkCounts counts = LinkCounts.of(corpus);
    out.tables(Field.LINKS, counts.links());
    Matrix window = windowAndPairs(corpus, settings, base, counts, out);
    syntax(corpus, settings, out);
    Passages passages = Passages.sample(corpus, options.seed());
    Matrix topics = Topics.of(passages, options.seed(), workers, progress);
    out.vectors(Field.TOPIC, topics);

    Candidates candidates =
        Candidates.find(corpus, sideBySide(window, topics), wordNet, counts, abbreviations);
    out.facts(
        IntStream.range(0, words.size())
            .mapToObj(
                word ->
                    facts(words.get(word), candidates.offered()[word], candidates.crowding()[word]))
            .toList());
    out.tables(
        Field.COMPANIONS, Companions.of(passages, word -> candidates.offered()[word], workers));
    Sketch sketch =
        Sketch.of(passages, word -> candidates.offered()[word] && !words.get(word).isTerm());
    out.lists(Field.POSTINGS, sketch.postings());
    out.passages(sketch.passages());
    out.candidates(candidates.candidates());
    out.rivals(candidates.rivals());
    out.lists(Field.CLASSES, candidates.classes());
    SortedMap<String, int[]> forms = new TreeMap<>(vocabulary.forms());
    candidates.standIns().forEach((form, word) -> forms.put(form, new int[] {word}));
    out.forms(forms);
  }

  private Matrix windowAndPairs(
      WordStream corpus,
      VectorOptions settings,
      @Nullable WordVectors base,
      LinkCounts counts,
      ModelWriter out)
      throws IOException {
    Vocabulary vocabulary = corpus.vocabulary();
    Word2Vec vectors = Word2Vec.untrained(vocabulary.size(), vocabulary.size(), settings, workers);
    if (base != null) {
      progress.note(base.seed(vocabulary, vectors.input()));
    }
    vectors.train(corpus, settings, Kernels.FAST);
    if (base != null) {
      base.anchor(vocabulary, vectors.input());
    }
    int rank = Math.min(options.pairRank(), settings.dimensions());
    vectors = vectors.rotated(rank, options.seed(), workers);
    PairOffsets pairs = PairOffsets.select(vocabulary, counts.links(), rank);
    if (options.pairs() == PairOffsets.Method.CBOW) {
      pairs.learnByCbow(corpus, vectors, settings);
    }
    vectors.input().centre();
    if (options.pairs() == PairOffsets.Method.MEAN) {
      pairs.learnMeans(corpus, vectors.input(), settings);
      vectors.output().centre();
    }
    out.vectors(Field.WINDOW, vectors.input());
    out.vectors(Field.WINDOW_OUTPUT, vectors.output());
    out.pairs(pairs);
    return vectors.input();
  }

  private static void syntax(WordStream corpus, VectorOptions settings, ModelWriter out)
      throws IOException {
    Word2Vec syntax = SyntaxVectors.train(corpus, settings);
    syntax.output().centre();
    out.vectors(Field.SYNTAX, syntax.output());
    out.vectors(Field.SYNTAX_CONTEXT, syntax.input(), Link.ALL.size());
  }

  /** Unit vectors whose cosine is the mean of the cosines in two spaces. */
  private static Matrix sideBySide(Matrix left, Matrix right) {
    Matrix both = new Matrix(left.rows, left.columns + right.columns);
    for (int row = 0; row < both.rows; row++) {
      both.set(
          row,
          Vectors.normalize(
              Floats.concat(Vectors.normalize(left.row(row)), Vectors.normalize(right.row(row)))));
    }
    return both;
  }

  private static WordFacts facts(Word word, boolean offered, float crowding) {
    int shares = 0;
    for (Pos pos : Pos.ALL) {
      shares |=
          pos.isContent() ? (int) Math.round(255 * word.share(pos)) << (8 * pos.ordinal()) : 0;
    }
    int flags =
        (offered ? WordFacts.OFFERED : 0)
            | (word.isName() ? WordFacts.NAME : 0)
            | (word.isTerm() ? WordFacts.TERM : 0);
    return new WordFacts(
        (int) Math.min(Integer.MAX_VALUE, word.count),
        word.documents,
        shares,
        flags,
        Math.round(1000 * crowding));
  }

  private SortedMap<String, String> info(WordStream corpus, VectorOptions settings) {
    SortedMap<String, String> info = new TreeMap<>();
    BiConsumer<String, Object> put =
        (key, value) -> info.put(key, value.toString().toLowerCase(Locale.ROOT));
    put.accept("language", corpus.language().code());
    put.accept("tokens", corpus.tokens());
    put.accept("documents", corpus.documents());
    put.accept("min-count", corpus.minCount());
    put.accept(
        "parser",
        corpus.language() == Language.JAPANESE
            ? "bunsetsu"
            : options.parsing().teacherOnly() ? "corenlp" : "student");
    put.accept("algorithm", settings.algorithm());
    put.accept("dimensions", settings.dimensions());
    put.accept("window", settings.window());
    put.accept("epochs", settings.epochs());
    put.accept("pairs", options.pairs());
    put.accept("pos-keys", options.posKeys());
    put.accept("adapted", options.base() != null);
    put.accept("seed", options.seed());
    return info;
  }
}

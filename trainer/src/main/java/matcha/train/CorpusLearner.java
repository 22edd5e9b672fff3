package matcha.train;

import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import matcha.count.LinkCounts;
import matcha.count.TermFinder;
import matcha.count.Units;
import matcha.count.Vocabulary;
import matcha.count.Word;
import matcha.count.WordStream;
import matcha.model.Link;
import matcha.model.ModelFormat;
import matcha.model.WordFacts;
import matcha.model.WordField;
import matcha.parse.Entry;
import matcha.support.InputException;
import matcha.support.Progress;
import matcha.support.Workers;
import matcha.text.Language;
import matcha.vectors.Companions;
import matcha.vectors.Kernels;
import matcha.vectors.Matrix;
import matcha.vectors.PairOffsets;
import matcha.vectors.Passages;
import matcha.vectors.SyntaxVectors;
import matcha.vectors.Topics;
import matcha.vectors.VectorOptions;
import matcha.vectors.Word2Vec;
import matcha.vectors.WordVectors;
import matcha.wordnet.WordNet;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/** The first half of training: writes all that the corpus itself says of its words, as a model. */
record CorpusLearner(TrainOptions options, Workers workers, Progress progress) {
  /** Fewer words than this that may be offered leave nothing to choose from. */
  private static final int MIN_OFFERED_WORDS = 50;

  /** Each matrix is rounded as soon as it is known, so that its memory can go. */
  void learn(WordStream corpus, WordNet wordNet, @Nullable WordVectors base, ModelWriter out)
      throws IOException {

    List<TermFinder.Abbreviation> abbreviations =
        TermFinder.run(corpus, term -> !wordNet.meanings(term).isEmpty());
    Vocabulary vocabulary = corpus.vocabulary();
    List<Word> words = IntStream.range(0, vocabulary.size()).mapToObj(vocabulary::get).toList();
    BitSet common = new BitSet();
    IntStream.range(0, words.size())
        .filter(word -> words.get(word).isCommon() && !wordNet.isOffensive(words.get(word).text))
        .forEach(common::set);
    int offered = common.cardinality();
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
    out.counts(WordField.LINKS, counts.links());
    out.counts(WordField.LISTED, counts.coordinated());
    windowAndPairs(corpus, settings, base, counts, out);
    syntax(corpus, settings, out);
    Passages passages = Passages.sample(corpus, options.seed());
    Matrix topics = Topics.of(passages, options.seed(), workers, progress);
    out.vectors(WordField.TOPIC, topics);

    out.facts(
        IntStream.range(0, words.size())
            .mapToObj(word -> facts(words.get(word), common.get(word)))
            .toList());
    out.companions(Companions.of(passages, common::get, workers));

    spellings(corpus, abbreviations, out);
  }

  private static void spellings(
      WordStream corpus, List<TermFinder.Abbreviation> abbreviations, ModelWriter out)
      throws IOException {
    Vocabulary vocabulary = corpus.vocabulary();
    out.forms(new TreeMap<>(vocabulary.forms()));
    out.formsOfWords(word -> vocabulary.get(word).forms());
    out.numbers(WordField.PARTS, word -> vocabulary.get(word).parts);
    int[][] defined = new int[vocabulary.size()][0];
    for (TermFinder.Abbreviation pair : abbreviations) {
      defined[pair.shortForm()] = ArrayUtils.add(defined[pair.shortForm()], pair.longForm());
      defined[pair.longForm()] = ArrayUtils.add(defined[pair.longForm()], pair.shortForm());
    }
    out.numbers(WordField.ABBREVIATIONS, word -> defined[word]);
    out.units(Units.of(corpus));
    out.fingerprints(
        ModelFormat.Section.RARE_FORMS,
        corpus.parsed().entries().stream()
            .map(Entry::form)
            .filter(
                form ->
                    form.chars().allMatch(Character::isLetter)
                        && !vocabulary.forms().containsKey(form)));
  }

  private void windowAndPairs(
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
    out.vectors(WordField.WINDOW, vectors.input());
    out.vectors(WordField.WINDOW_OUTPUT, vectors.output());
    out.pairs(pairs);
  }

  private static void syntax(WordStream corpus, VectorOptions settings, ModelWriter out)
      throws IOException {
    Word2Vec syntax = SyntaxVectors.train(corpus, settings);
    syntax.output().centre();
    out.vectors(WordField.SYNTAX, syntax.output());
    out.vectors(WordField.SYNTAX_CONTEXT, syntax.input(), Link.ALL.size());
  }

  private static WordFacts facts(Word word, boolean offered) {
    int flags =
        (offered ? WordFacts.OFFERED : 0)
            | (word.isName() ? WordFacts.NAME : 0)
            | (word.isTerm() ? WordFacts.TERM : 0);
    return new WordFacts(
        (int) Math.min(Integer.MAX_VALUE, word.count),
        word.documents,
        WordFacts.posShares(word::share),
        flags,
        0);
  }

  private SortedMap<String, String> info(WordStream corpus, VectorOptions settings) {
    SortedMap<String, String> info = new TreeMap<>();
    BiConsumer<String, Object> put =
        (key, value) -> info.put(key, value.toString().toLowerCase(Locale.ROOT));
    put.accept("language", corpus.language().code());
    put.accept("tokens", corpus.tokens());
    put.accept("documents", corpus.documents());
    put.accept("words", corpus.vocabulary().size());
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

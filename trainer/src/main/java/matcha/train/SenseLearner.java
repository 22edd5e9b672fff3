package matcha.train;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.encoder.Encoder;
import matcha.encoder.Encodings;
import matcha.lexicon.BaseWords;
import matcha.lexicon.Candidates;
import matcha.lexicon.Lexicon;
import matcha.lexicon.Lookalikes;
import matcha.lexicon.Rivals;
import matcha.lexicon.Spaces;
import matcha.lexicon.UsageClusters;
import matcha.lexicon.Words;
import matcha.model.Candidate;
import matcha.model.Hint;
import matcha.model.Model;
import matcha.model.ModelFormat;
import matcha.model.ModelView;
import matcha.model.WordFacts;
import matcha.model.WordField;
import matcha.passages.Excerpts;
import matcha.passages.PassageSpace;
import matcha.passages.StemmedPassages;
import matcha.support.Progress;
import matcha.support.Scored;
import matcha.support.Workers;
import matcha.vectors.Matrix;
import matcha.vectors.WordVectors;
import matcha.wordnet.WordNet;
import me.tongfei.progressbar.ProgressBar;
import org.jspecify.annotations.Nullable;

/**
 * The second half of training: reads what the corpus says as a model, and writes that again with
 * each word's senses and candidates, and the judge.
 *
 * @param keep a folder that keeps the encoder's results, or null
 */
public record SenseLearner(
    WordNet dictionary,
    Excerpts excerpts,
    @Nullable Encoder encoder,
    @Nullable Path keep,
    long seed,
    Workers workers,
    Progress progress) {
  private static final List<WordField> SENSE_VECTORS =
      List.of(WordField.SENSE_WINDOW, WordField.SENSE_ENCODER);

  /**
   * Writes all but the judge.
   *
   * @param typed the words that people type and the corpus lacks, to be numbered first after its
   *     own
   * @param base the vectors that training started from, or null
   * @param hints more candidates for each word
   */
  public void learn(
      Model corpus,
      List<String> typed,
      @Nullable WordVectors base,
      IntFunction<List<Hint>> hints,
      ModelWriter out)
      throws IOException {
    Words words = new Words(corpus.view());
    typed.forEach(word -> words.addOutsider(word, dictionary));
    if (base != null) {
      BaseWords.common(base).stream()
          .filter(word -> corpus.view().formWords(word).length == 0)
          .forEach(word -> words.addOutsider(word, dictionary));
    }
    Set<String> common = encoder == null ? Set.of() : encoder.vocabulary();
    words.addOutsiders(dictionary, common::contains);
    Encodings encodings =
        encoder == null
            ? null
            : new Encodings(words.lemmas, encoder, keep, seed, workers, progress);
    Matrix encoded = encodings == null ? new Matrix(words.size(), 0) : encodings.words();
    Spaces spaces = Spaces.of(corpus.view(), encoded);
    Lexicon lexicon = new Lexicon(words, dictionary, spaces, corpus.info(), workers);
    out.copy(corpus);
    SortedMap<String, String> info = new TreeMap<>(corpus.info().entries());
    info.put("encoder", encoder == null ? Knowledge.NONE : encoder.id());
    out.info(info);
    out.lemmas(words.lemmas);
    out.forms(words.byForm);
    if (encoder != null) {
      out.vectors(WordField.ENCODER, encoded);
    }
    List<List<Hint>> fromBase =
        base == null
            ? Collections.nCopies(words.size(), List.of())
            : BaseWords.hints(base, words, workers);
    out.hints(word -> Stream.concat(hints.apply(word).stream(), fromBase.get(word).stream()));
    out.numbers(WordField.CLASSES, lexicon::classes);
    int[][] lookalikes = Lookalikes.of(words);
    out.numbers(WordField.LOOKALIKES, word -> lookalikes[word]);
    out.fingerprints(
        ModelFormat.Section.ESTABLISHED_FORMS,
        Stream.concat(dictionary.lemmas().stream(), common.stream()));
    out.spellings(words.spellings());
    out.readings(words.readings(corpus.wordRules()));
    passages(corpus.view(), words, encodings, out);
    senses(corpus, words, spaces, lexicon, out);
    candidates(corpus, words, lexicon, out);
  }

  void passages(ModelView corpus, Words words, @Nullable Encodings encodings, ModelWriter out)
      throws IOException {
    StemmedPassages passages =
        StemmedPassages.of(excerpts.passages(), Lookalikes.heads(words), workers);
    out.passages(passages);
    out.space(
        encodings == null
            ? PassageSpace.ofTopics(corpus, excerpts, passages.rarities(), workers)
            : PassageSpace.ofEncoder(corpus, excerpts, passages.rarities(), encodings, workers));
  }

  private void senses(Model corpus, Words words, Spaces spaces, Lexicon lexicon, ModelWriter out)
      throws IOException {
    try (ProgressBar bar = progress.stage("Senses", words.size(), "words")) {
      workers.forEachWithState(
          words.size(),
          () -> {
            ModelView view = corpus.view();
            return word -> {
              Lexicon.Senses senses = lexicon.describe(word);
              out.senses(word, senses.meanings());
              // A name, or a word that the corpus lacks, has no other use to be told from its one
              // sense.
              boolean plain =
                  senses.meanings().size() == 1
                      && (word >= words.inCorpus || words.facts.get(word).is(WordFacts.NAME));
              for (WordField field : plain ? List.<WordField>of() : SENSE_VECTORS) {
                out.vectors(
                    field,
                    word,
                    senses.vectors().stream()
                        .map(sense -> sense.get(SENSE_VECTORS.indexOf(field)))
                        .filter(vector -> vector.length > 0)
                        .toList(),
                    i -> 1);
              }
              if (word < words.inCorpus) {
                List<UsageClusters.Cluster> clusters =
                    UsageClusters.of(view, word, spaces.window());
                out.vectors(
                    WordField.USAGES,
                    word,
                    clusters.stream().map(UsageClusters.Cluster::direction).toList(),
                    i -> clusters.get(i).share());
              }
              bar.step();
            };
          });
    }
    out.dimensions(WordField.SENSE_WINDOW, spaces.window().columns);
    out.dimensions(WordField.SENSE_ENCODER, spaces.encoder().columns);
    out.dimensions(WordField.USAGES, spaces.window().columns);
  }

  private void candidates(Model corpus, Words words, Lexicon lexicon, ModelWriter out)
      throws IOException {
    Candidates candidates = new Candidates(lexicon, workers, progress);

    int[][] rivals = new int[words.size()][];
    int[][] listed = new int[words.size()][0];
    WordFacts[] facts = new WordFacts[words.size()];
    try (ProgressBar bar = progress.stage("Candidates", words.size(), "words")) {
      workers.forEachWithState(
          words.size(),
          () -> {
            ModelView view = corpus.view();
            return word -> {
              boolean inCorpus = word < words.inCorpus;
              List<Candidate> found =
                  candidates.of(
                      word,
                      inCorpus ? view.record(word).words(WordField.ABBREVIATIONS) : new int[0]);
              out.candidates(word, found);
              Rivals against =
                  inCorpus
                      ? Rivals.of(view.record(word), lexicon, candidates, found)
                      : new Rivals(new int[0], 0);
              rivals[word] = against.words();
              if (inCorpus) {
                // Only a candidate's count is ever asked for.
                Set<Integer> wanted =
                    found.stream().map(Candidate::word).collect(Collectors.toSet());
                listed[word] =
                    IntStream.of(view.record(word).words(WordField.LISTED))
                        .filter(wanted::contains)
                        .map(
                            other ->
                                Scored.of(
                                    other,
                                    0,
                                    Scored.levelOfCount(
                                        Math.round(view.record(word).listedWith(other)))))
                        .toArray();
              }
              WordFacts old = words.facts.get(word);
              facts[word] =
                  new WordFacts(
                      old.count(),
                      old.documents(),
                      old.posShares(),
                      old.flags() | (lexicon.isPerson(word) ? WordFacts.PERSON : 0),
                      Math.round(1000 * against.crowding()));
              bar.step();
            };
          });
    }
    out.counts(WordField.LISTED, listed);
    out.rivals(rivals);
    out.facts(List.of(facts));
  }
}

package matcha.diagnose;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import matcha.expand.Expander;
import matcha.model.Meaning;
import matcha.model.Model;
import matcha.model.ModelView;
import matcha.parse.Script;
import matcha.support.InputException;
import matcha.support.Report;
import matcha.support.Workers;
import matcha.text.Language;
import matcha.vectors.VectorFiles;
import matcha.vectors.WordVectors;
import matcha.wordnet.JapaneseWordNet;
import matcha.wordnet.Sense;
import matcha.wordnet.WordNet;
import org.jspecify.annotations.Nullable;

/** Compares a model's vectors and substitutes with WordNet. */
final class WordNetStudy {
  private static final int CHANGES_SHOWN = 40;
  private static final int MIN_WORDS = 50;

  private WordNetStudy() {}

  /** Adds the checks, the tables and the charts to a diagnosis. */
  static void run(
      Diagnosis diagnosis,
      Path file,
      @Nullable Expander expander,
      Diagnosis.Options options,
      Workers workers)
      throws IOException {
    WordVectors vectors =
        expander == null ? VectorFiles.read(file) : WordVectors.of(expander.model().view());
    Language language =
        expander == null ? Script.ofWords(vectors.words()) : expander.model().info().language();
    WordNet wordNet = WordNet.english();
    if (options.wordNet() != null) {
      wordNet = wordNet.translated(JapaneseWordNet.read(options.wordNet()));
    } else if (language == Language.JAPANESE) {
      wordNet =
          wordNet.translated(
              expander == null ? Map.of() : wordsBySense(expander.model().view(), wordNet));
    }
    Sample sample = Sample.draw(vectors, wordNet, options.sample(), options.seed());
    Report report = diagnosis.report();
    report.addTo(
        "coverage",
        "words",
        sample.rows().size(),
        "in WordNet",
        sample.shared(),
        "share",
        (double) sample.shared() / sample.rows().size(),
        "sampled",
        sample.words().size());
    if (expander != null) {
      addSenses(
          diagnosis, SenseMap.of(expander, wordNet, options.word(), options.beside(), workers));
    }
    if (sample.shared() >= MIN_WORDS) {
      addVectors(diagnosis, sample, options, workers);
      if (expander != null) {
        report
            .extras()
            .put("sense_separation", SenseSeparation.of(expander.model().view(), sample));
      }
    } else if (expander == null) {
      throw new InputException(
          file
              + ": WordNet knows only "
              + sample.shared()
              + " of the "
              + sample.rows().size()
              + " words, too few to judge; for Japanese, give Japanese WordNet's table with --wordnet");
    }
    if (expander != null) {
      addExpansions(
          diagnosis, Additions.of(expander.model(), expander, wordNet, workers), options, workers);
    }
  }

  private static void addVectors(
      Diagnosis diagnosis, Sample sample, Diagnosis.Options options, Workers workers)
      throws IOException {
    Distributions distributions = Distributions.of(sample, options.seed(), workers);
    double auc = distributions.cosineAuc(Tie.SYNONYM);
    diagnosis.check(
        "Synonyms are closer than random pairs (cosine AUC)",
        auc,
        "at least " + options.minAuc(),
        auc >= options.minAuc());
    distributions.addTo(diagnosis.report());
    diagnosis.report().extras().put("neighbours", NeighbourRanks.of(sample, workers));
    Stream.of(Metric.values())
        .forEach(
            metric ->
                diagnosis.charts().put(metric.key, Charts.distribution(distributions, metric)));
    diagnosis.charts().put("rankChart", Charts.ranks(diagnosis.table("neighbours")));
  }

  private static void addSenses(Diagnosis diagnosis, List<SenseMap> maps) {
    diagnosis.charts().put("senseCharts", maps.stream().map(Charts::senses).toList());
    for (SenseMap map : maps) {
      map.dots()
          .forEach(
              dot ->
                  diagnosis
                      .report()
                      .addTo(
                          "senses",
                          "word",
                          map.word(),
                          "beside",
                          dot.neighbour(),
                          "sense",
                          dot.sense(),
                          "substitutes",
                          dot.substitutes()));
      map.meanings()
          .forEach(
              meaning ->
                  diagnosis
                      .report()
                      .addTo("meanings", "word", meaning.getKey(), "meaning", meaning.getValue()));
    }
  }

  private static void addExpansions(
      Diagnosis diagnosis, Additions additions, Diagnosis.Options options, Workers workers)
      throws IOException {
    diagnosis.atMost(
        "Substitutes that are antonyms",
        additions.share(Tie.ANTONYM.label()),
        options.maxAntonyms());
    diagnosis.atMost(
        "Substitutes that are siblings",
        additions.share(Tie.SIBLING.label()),
        options.maxSiblings());
    Map<String, List<Map<String, Object>>> tables = diagnosis.report().extras();
    tables.put("expansions", additions.shares());
    tables.put("risks", additions.risks());
    if (options.against() != null) {
      try (Model old = Model.open(options.against())) {
        List<Map<String, Object>> changes = additions.changesFrom(new Expander(old), workers);
        diagnosis.atMost(
            "Frequent words whose first substitute is new",
            (double) changes.size() / additions.words().size(),
            options.maxChanged());
        tables.put("changes", changes.subList(0, Math.min(CHANGES_SHOWN, changes.size())));
      }
    }
  }

  /** What a Japanese model kept of the WordNet that it was trained with. */
  private static Map<String, List<String>> wordsBySense(ModelView model, WordNet wordNet) {
    List<Sense> senses = List.copyOf(wordNet.senses());
    Map<String, List<String>> words = new TreeMap<>();
    for (int word = 0; word < model.size(); word++) {
      for (Meaning meaning : model.record(word).senses()) {
        if (meaning.pos().isContent()) {
          words
              .computeIfAbsent(senses.get(meaning.number()).key, key -> new ArrayList<>())
              .add(model.word(word));
        }
      }
    }
    return words;
  }
}

package matcha.train;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import matcha.clicks.ClickEvidence;
import matcha.clicks.ClickSample;
import matcha.clicks.DocumentStore;
import matcha.corpus.Corpus;
import matcha.count.WordStream;
import matcha.encoder.Encoder;
import matcha.judge.Judge;
import matcha.model.Model;
import matcha.parse.CorpusParser;
import matcha.parse.ParsedCorpus;
import matcha.passages.Excerpts;
import matcha.support.Progress;
import matcha.support.Scratch;
import matcha.support.Workers;
import matcha.text.Language;
import matcha.vectors.VectorFiles;
import matcha.vectors.WordVectors;
import matcha.wordnet.WordNet;
import org.jspecify.annotations.Nullable;

/** Trains a model and puts it in place. A failure leaves any old model as it was. */
public record Trainer(TrainOptions options, Workers workers, Progress progress) {
  /** Writes a model, and returns what the user should know of the input. */
  public List<String> train(Corpus corpus, Path target) throws IOException {
    String chosen = options.knowledge().encoder();
    boolean own = !chosen.equals(Knowledge.BUILT_IN) && !chosen.equals(Knowledge.NONE);
    try (Scratch part = Scratch.beside(target);
        Scratch work = Scratch.folder();
        DocumentStore documents = new DocumentStore(work.path().resolve("documents"));
        Encoder given = own ? Encoder.in(Path.of(chosen)) : null) {
      WordVectors base = options.base() == null ? null : VectorFiles.read(options.base());
      Path firstHalf = work.path().resolve("corpus.matcha");
      List<String> notes = new ArrayList<>();
      WordNet dictionary;
      Excerpts excerpts;
      try (ParsedCorpus parsed =
              new CorpusParser(options.parsing(), options.seed(), workers, progress)
                  .parse(
                      options.knowledge().clicks().isEmpty() ? corpus : documents.watching(corpus),
                      work.path());
          ModelWriter out = new ModelWriter(firstHalf, workers)) {
        dictionary = WordNet.of(parsed.language(), options.knowledge().thesauri());
        WordStream words =
            new WordStream(parsed, options.minCount(), options.posKeys(), workers, progress);
        new CorpusLearner(options, workers, progress).learn(words, dictionary, base, out);
        out.finish();
        excerpts = Excerpts.of(words);
        notes.addAll(parsed.notes());
      }
      try (Model learned = Model.openInPlace(firstHalf);
          Encoder builtIn =
              chosen.equals(Knowledge.BUILT_IN) && learned.info().language() == Language.ENGLISH
                  ? Encoder.builtIn()
                  : null;
          ModelWriter out = new ModelWriter(part.path(), workers)) {
        SenseLearner senses =
            new SenseLearner(
                dictionary,
                excerpts,
                own ? given : builtIn,
                options.parsing().keep(),
                options.seed(),
                workers,
                progress);
        notes.addAll(finish(senses, learned, base, documents, out));
        out.judge(Judge.shipped());
        out.finish();
      }
      part.replace(target);
      return notes;
    }
  }

  /**
   * Writes the second half with what any click logs add, and returns what the user should know of
   * those.
   */
  public List<String> finish(
      SenseLearner senses,
      Model learned,
      @Nullable WordVectors base,
      DocumentStore documents,
      ModelWriter out)
      throws IOException {
    if (options.knowledge().clicks().isEmpty()) {
      senses.learn(learned, List.of(), base, word -> List.of(), out);
      return List.of();
    }
    ClickSample sample =
        new ClickSample(
            options.knowledge().clicks(), documents, learned.view(), options.seed(), progress);
    ClickEvidence clicks = new ClickEvidence(sample, documents, learned, workers);
    senses.learn(learned, sample.strangers, base, clicks::hints, out);
    out.clicks(clicks.passages, clicks::postings, clicks::counts);
    return sample.notes;
  }
}

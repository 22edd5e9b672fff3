package matcha.train;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import matcha.corpus.Corpus;
import matcha.count.WordStream;
import matcha.encoder.Encoder;
import matcha.judge.Judge;
import matcha.model.Model;
import matcha.parse.CorpusParser;
import matcha.parse.ParsedCorpus;
import matcha.support.Progress;
import matcha.support.Scratch;
import matcha.support.Workers;
import matcha.text.Language;
import matcha.vectors.VectorFiles;
import matcha.vectors.WordVectors;
import matcha.wordnet.WordNet;

/** Trains a model and puts it in place. A failure leaves any old model as it was. */
public record Trainer(TrainOptions options, Workers workers, Progress progress) {
  /** Writes a model, and returns what the user should know of the input. */
  public List<String> train(Corpus corpus, Path target) throws IOException {
    String chosen = options.knowledge().encoder();
    boolean own = !chosen.equals(Knowledge.BUILT_IN) && !chosen.equals(Knowledge.NONE);
    try (Scratch part = Scratch.beside(target);
        Scratch work = Scratch.folder();
        Encoder given = own ? Encoder.in(Path.of(chosen)) : null) {
      WordVectors base = options.base() == null ? null : VectorFiles.read(options.base());
      Path firstHalf = work.path().resolve("corpus.matcha");
      List<String> notes;
      WordNet dictionary;
      try (ParsedCorpus parsed =
              new CorpusParser(options.parsing(), options.seed(), workers, progress)
                  .parse(corpus, work.path());
          ModelWriter out = new ModelWriter(firstHalf, workers)) {
        dictionary = WordNet.of(parsed.language(), options.knowledge().thesauri());
        WordStream words =
            new WordStream(parsed, options.minCount(), options.posKeys(), workers, progress);
        new CorpusLearner(options, workers, progress).learn(words, dictionary, base, out);
        out.finish();
        notes = parsed.notes();
      }
      try (Model learned = Model.openInPlace(firstHalf);
          Encoder builtIn =
              chosen.equals(Knowledge.BUILT_IN) && learned.info().language() == Language.ENGLISH
                  ? Encoder.builtIn()
                  : null;
          ModelWriter out = new ModelWriter(part.path(), workers)) {
        new SenseLearner(
                dictionary,
                own ? given : builtIn,
                options.parsing().keep(),
                options.seed(),
                workers,
                progress)
            .learn(learned, out);
        out.judge(Judge.shipped());
        out.finish();
      }
      part.replace(target);
      return notes;
    }
  }
}

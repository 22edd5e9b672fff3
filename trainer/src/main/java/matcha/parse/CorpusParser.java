package matcha.parse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import matcha.corpus.Corpus;
import matcha.support.BlockFile;
import matcha.support.InputException;
import matcha.support.Progress;
import matcha.support.Scratch;
import matcha.support.Tally;
import matcha.support.Workers;
import matcha.text.EnglishParser;
import matcha.text.JapaneseParser;
import matcha.text.JapaneseWords;
import matcha.text.Language;
import matcha.text.Perceptron;
import matcha.text.Sentence;
import matcha.text.SentenceParser;
import matcha.text.Token;
import me.tongfei.progressbar.ProgressBar;
import org.apache.lucene.store.ByteBuffersDataOutput;

/** Reads a corpus, prepares a parser for its language, and parses it to disk. */
public record CorpusParser(ParseOptions options, long seed, Workers workers, Progress progress) {
  /** Fewer characters than this cannot hold enough words in either language. */
  private static final int MIN_CHARACTERS = 20_000;

  /**
   * Raised whenever the same text would be parsed otherwise, so that kept parses are made again.
   */
  private static final int REVISION = 4;

  private static final int CHARACTERS_PER_WORD = 6;
  private static final int MIN_SAMPLE_WORDS = 120_000;
  private static final int MAX_SAMPLE_WORDS = 600_000;

  private record Prepared(
      SentenceParser parser, Function<Token, String> lemmatiser, byte[] section) {}

  /** Parses into a scratch folder, unless the options name one to keep. */
  public ParsedCorpus parse(Corpus corpus, Path scratch) throws IOException {
    EntryTable entries = new EntryTable();
    try (Scratch texts = Scratch.folder();
        Spool spool = new Spool(texts.path(), entries)) {
      spool.fill(corpus, MAX_SAMPLE_WORDS, workers, progress);
      if (spool.characters() < MIN_CHARACTERS && spool.parsedSample().isEmpty()) {
        throw new InputException(
            String.format(
                    Locale.ROOT,
                    "the corpus is too small to learn from: it has %,d characters of text; bring about 100,000 words or more",
                    spool.characters())
                + spool.skipped().note("Records skipped").map(note -> ". " + note).orElse(""));
      }
      Path keep = options.keep();
      String fingerprint =
          List.of(
                  REVISION,
                  spool.fingerprint(),
                  spool.fieldsNote(),
                  String.valueOf(options.language()),
                  options.teacherOnly(),
                  options.sampleWords(),
                  options.userDictionary().hashCode(),
                  seed)
              .toString();
      Optional<ParsedCorpus> kept =
          keep == null ? Optional.empty() : ParsedCorpus.load(keep, fingerprint);
      if (kept.isPresent()) {
        progress.note("Reusing the parses in " + keep);
        return kept.get();
      }
      ParsedCorpus parsed =
          parse(spool, entries, ParsedCorpus.create(keep == null ? scratch : keep));
      if (keep != null) {
        parsed.save(keep, fingerprint);
      }
      return parsed;
    }
  }

  private ParsedCorpus parse(Spool spool, EntryTable entries, BlockFile blocks) throws IOException {
    long words =
        options.sampleWords() > 0
            ? options.sampleWords()
            : Math.max(
                MIN_SAMPLE_WORDS,
                Math.min(MAX_SAMPLE_WORDS, spool.characters() / CHARACTERS_PER_WORD / 50));
    List<String> sample = spool.sample(words * CHARACTERS_PER_WORD, seed);
    List<String> parsedText =
        spool.parsedSample().stream()
            .map(
                sentence ->
                    sentence.tokens().stream()
                        .map(token -> token.form)
                        .collect(Collectors.joining(" ")))
            .toList();
    MainLanguage main =
        new MainLanguage(
            options.language(), Stream.concat(sample.stream(), parsedText.stream()).toList());
    Language language = main.language;
    sample.removeIf(paragraph -> main.foreign(paragraph).isPresent());
    Prepared prepared =
        language == Language.ENGLISH ? english(sample, spool.parsedSample()) : japanese();
    Tally cut = new Tally();
    for (int block = 0; block < spool.parsed().size(); block++) {
      blocks.append(spool.parsed().get(block));
    }
    try (ProgressBar bar = progress.stage("Parsing", spool.characters(), "chars")) {
      workers.forEach(
          spool.blocks(),
          block -> {
            TokenBlock out = new TokenBlock(entries, blocks);
            for (Spool.Document document : spool.documents(block)) {
              if (parse(document, main, prepared, out)) {
                cut.add(document.place().toString());
              }
              bar.stepBy(document.text().length());
            }
            out.flush();
          });
    }
    List<String> notes =
        Stream.concat(
                Stream.of(
                    spool.fieldsNote(),
                    spool.skipped().note("Records skipped"),
                    cut.note(
                        "Documents with a sentence split at " + Sentence.MAX_TOKENS + " words")),
                main.notes())
            .flatMap(Optional::stream)
            .toList();
    return new ParsedCorpus(language, prepared.section(), entries.entries(), blocks, notes);
  }

  /** Parses a document a line at a time, and says whether a sentence had to be split. */
  private static boolean parse(
      Spool.Document document, MainLanguage main, Prepared prepared, TokenBlock out)
      throws IOException {
    boolean first = true;
    boolean split = false;
    for (String line :
        (Iterable<String>)
            document.text().lines().filter(line -> main.admits(line, document.place()))::iterator) {
      for (Sentence sentence : prepared.parser().parse(line)) {
        out.add(sentence, first, prepared.lemmatiser());
        first = false;
        split |= sentence.size() == Sentence.MAX_TOKENS;
      }
    }
    return split;
  }

  private Prepared english(List<String> sample, List<Sentence> readyParsed) throws IOException {
    if (!options.userDictionary().isEmpty()) {
      throw new InputException("--user-dictionary is for Japanese, and this corpus is English");
    }
    List<Sentence> lessons = new ArrayList<>(readyParsed);
    if (!sample.isEmpty()) {
      Teacher teacher;
      try (ProgressBar bar = progress.stage("Loading CoreNLP", 1, "models")) {
        teacher = Teacher.load();
        bar.step();
      }
      try (ProgressBar bar =
          progress.stage(
              "CoreNLP sample", sample.stream().mapToLong(String::length).sum(), "chars")) {
        workers
            .map(
                sample.size(),
                i -> {
                  bar.stepBy(sample.get(i).length());
                  return teacher.parse(sample.get(i));
                })
            .forEach(lessons::addAll);
      }
    }
    EnglishParser student = Student.learn(lessons, seed, workers, progress);
    ByteBuffersDataOutput section = new ByteBuffersDataOutput();
    student.write(section);
    return new Prepared(
        options.teacherOnly() ? Teacher.load() : student, Teacher::lemma, section.toArrayCopy());
  }

  private Prepared japanese() throws IOException {
    if (options.teacherOnly()) {
      throw new InputException("--parser corenlp is for English, and this corpus is Japanese");
    }
    Perceptron weights = BunsetsuTrainer.shipped();
    ByteBuffersDataOutput section = new ByteBuffersDataOutput();
    section.writeString(options.userDictionary());
    weights.write(section);
    return new Prepared(
        new JapaneseParser(new JapaneseWords(options.userDictionary()), weights),
        token -> token.form,
        section.toArrayCopy());
  }
}

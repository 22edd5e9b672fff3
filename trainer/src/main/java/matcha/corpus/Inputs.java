package matcha.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import matcha.support.InputException;
import matcha.support.TextFile;
import org.jspecify.annotations.Nullable;

/**
 * Turns the inputs of a command line into a corpus.
 *
 * @param fields the fields that hold text; when empty, those that hold prose
 * @param encoding the encoding of files without a byte order mark
 * @param format the format of every file, or null to go by each name
 * @param filters Solr filter queries
 */
public record Inputs(
    List<String> fields, Charset encoding, @Nullable Format format, List<String> filters) {
  /** UTF-8, with the fields that hold prose. */
  public static final Inputs DEFAULT = new Inputs(List.of(), UTF_8, null, List.of());

  /** Among this many text files, each is one document, whatever blank lines it has. */
  private static final int MANY_FILES = 100;

  static final Pattern JSON_START = Pattern.compile("\\s*(\\[\\s*)?\\{\\s*\"");

  private static final Pattern HTML_START = Pattern.compile("(?i)\\s*<(!doctype )?html\\b");

  /** The formats, with their file endings. */
  public enum Format {
    TEXT("txt|text|md|markdown|rst"),
    JSON("json|jsonl|ndjson"),
    CSV("csv"),
    TSV("tsv|tab"),
    HTML("html|htm|xhtml"),
    CONLLU("conllu");

    private final Pattern name;

    Format(String endings) {
      name = Pattern.compile(".*\\.(" + endings + ")");
    }

    static Optional<Format> of(Path file) {
      return Stream.of(values())
          .filter(format -> format.name.matcher(TextFile.plainName(file)).matches())
          .findFirst();
    }
  }

  /** The corpus of files, folders, "-" and Solr URLs. */
  public Corpus open(List<String> inputs) throws IOException {
    List<Corpus.Part> parts = new ArrayList<>();
    List<Path> files = new ArrayList<>();

    for (String input : inputs) {
      if (input.matches("(?i)https?://.*")) {
        parts.add(new SolrCollection(input, fields, filters, System.getenv()));
      } else if (Files.isDirectory(Path.of(input))) {
        list(Path.of(input), files, parts);
      } else if (input.equals("-") || Files.exists(Path.of(input))) {
        files.add(Path.of(input));
      } else {
        throw new InputException(input + ": there is no such file or folder");
      }
    }
    if (!filters.isEmpty() && !files.isEmpty()) {
      throw new InputException(
          "--fq filters Solr collections only, and " + files.get(0) + " is a file");
    }
    for (Path file : files) {
      parts.add(sink -> read(file, files.size() >= MANY_FILES, sink));
    }
    return new Corpus(parts);
  }

  private void list(Path folder, List<Path> files, List<Corpus.Part> skipped) throws IOException {
    try (Stream<Path> tree = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      for (Path file : tree.filter(Files::isRegularFile).sorted().toList()) {
        if (StreamSupport.stream(folder.relativize(file).spliterator(), false)
            .anyMatch(part -> part.toString().startsWith("."))) {
          continue;
        }
        Optional<String> foreign =
            format != null || Format.of(file).isPresent()
                ? Optional.empty()
                : TextFile.plainName(file).contains(".")
                    ? Optional.of("the file's ending names no format that Matcha reads")
                    : TextFile.notText(file);
        foreign.ifPresentOrElse(
            cause -> skipped.add(sink -> sink.skip(new Place(file.toString(), 1), cause)),
            () -> files.add(file));
      }
    }
  }

  /** Standard input and files without a known ending have only their first characters to go by. */
  private static Format byContent(TextFile text) {
    String start = text.peek();
    if (HTML_START.matcher(start).lookingAt()) {
      return Format.HTML;
    }
    if (start.stripLeading().startsWith("<")) {
      throw new InputException(
          text
              + ": this is XML or other markup, which Matcha does not read; save the documents as JSON Lines or CSV, or index them and give the Solr collection's URL");
    }
    return JSON_START.matcher(start).lookingAt() ? Format.JSON : Format.TEXT;
  }

  private void readTable(TextFile text, List<Character> separators, DocumentSink sink)
      throws IOException {
    RecordText records = new RecordText(fields, sink);
    CsvRecords.read(text, separators, fields, records::add);
    records.finish();
  }

  private void readJson(TextFile text, DocumentSink sink) throws IOException {
    List<String> unseen = new ArrayList<>(fields);
    RecordText records = new RecordText(fields, sink);
    JsonRecords.read(
        text,
        (record, place) -> {
          Map<String, List<String>> values = JsonRecords.fields(record);
          unseen.removeIf(
              field -> values.keySet().stream().anyMatch(name -> RecordText.isIn(name, field)));
          records.add(values, place);
        });
    records.finish();
    if (!unseen.isEmpty()) {
      throw new InputException(
          text + ": no record has the field '" + unseen.get(0) + "'; check --fields");
    }
  }

  private void read(Path file, boolean oneDocument, DocumentSink sink) throws IOException {
    try (TextFile text = TextFile.open(file, encoding)) {
      String name = text.toString();
      switch (format != null ? format : Format.of(file).orElseGet(() -> byContent(text))) {
        case TEXT -> PlainText.read(new BufferedReader(text), name, oneDocument, sink);
        case JSON -> readJson(text, sink);
        case CSV -> readTable(text, List.of(',', ';', '\t'), sink);
        case TSV -> readTable(text, List.of('\t', ';', ','), sink);
        case HTML -> sink.accept(Markup.page(text), new Place(name, 1));
        case CONLLU -> Conllu.read(new BufferedReader(text), name, sink);
      }
    }
  }
}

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
 * @param fields the fields that hold text; when empty, title and text
 * @param encoding the encoding of files without a byte order mark
 * @param format the format of every file, or null to go by each name
 * @param filters Solr filter queries
 */
public record Inputs(
    List<String> fields, Charset encoding, @Nullable Format format, List<String> filters) {
  /** UTF-8, with title and text. */
  public static final Inputs DEFAULT = new Inputs(List.of(), UTF_8, null, List.of());

  /** Among this many text files, each is one document, whatever blank lines it has. */
  private static final int MANY_FILES = 100;

  private static final Pattern JSON_START = Pattern.compile("\\s*(\\[\\s*)?\\{\\s*\"");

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
    RecordText records = new RecordText(fields);
    for (String input : inputs) {
      if (input.matches("(?i)https?://.*")) {
        parts.add(new SolrCollection(input, records, filters, System.getenv()));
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
      parts.add(sink -> read(file, files.size() >= MANY_FILES, records, sink));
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
        if (format != null
            || Format.of(file).isPresent()
            || !TextFile.plainName(file).contains(".")) {
          files.add(file);
        } else {
          skipped.add(
              sink ->
                  sink.skip(
                      new Place(file.toString(), 1),
                      "the file's ending names no format that Matcha reads"));
        }
      }
    }
  }

  /** Standard input and files without a known ending have only their first characters to go by. */
  private static Format byContent(TextFile text) {
    String start = text.peek();
    if (start.stripLeading().startsWith("<") || start.startsWith("%PDF")) {
      throw new InputException(
          text
              + ": this looks like markup, not plain text; convert it, or name its format with --format");
    }
    return JSON_START.matcher(start).lookingAt() ? Format.JSON : Format.TEXT;
  }

  private static void readJson(TextFile text, RecordText records, DocumentSink sink)
      throws IOException {
    List<String> unseen = new ArrayList<>(records.given());
    JsonRecords.read(
        text,
        (record, place) -> {
          Map<String, List<String>> fields = JsonRecords.fields(record);
          unseen.removeIf(
              field ->
                  fields.keySet().stream().map(String::strip).anyMatch(field::equalsIgnoreCase));
          records.emit(fields, place, sink);
        });
    if (!unseen.isEmpty()) {
      throw new InputException(
          text + ": no record has the field '" + unseen.get(0) + "'; check --fields");
    }
  }

  private void read(Path file, boolean oneDocument, RecordText records, DocumentSink sink)
      throws IOException {
    try (TextFile text = TextFile.open(file, encoding)) {
      String name = text.toString();
      switch (format != null ? format : Format.of(file).orElseGet(() -> byContent(text))) {
        case TEXT -> PlainText.read(new BufferedReader(text), name, oneDocument, sink);
        case JSON -> readJson(text, records, sink);
        case CSV -> CsvRecords.read(text, List.of(',', ';', '\t'), records, sink);
        case TSV -> CsvRecords.read(text, List.of('\t', ';', ','), records, sink);
        case HTML -> sink.accept(Markup.page(text), new Place(name, 1));
        case CONLLU -> Conllu.read(new BufferedReader(text), name, sink);
      }
    }
  }
}

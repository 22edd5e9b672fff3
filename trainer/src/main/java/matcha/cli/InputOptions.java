package matcha.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import matcha.corpus.Corpus;
import matcha.corpus.Inputs;
import matcha.text.Language;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How to read a corpus. */
final class InputOptions {
  @Option(
      names = "--fields",
      split = ",",
      paramLabel = "NAME",
      description = "Fields or columns that hold text (default: those that hold prose).")
  private List<String> fields = new ArrayList<>();

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "Encoding of the files, such as Shift_JIS (default: UTF-8).")
  private Charset encoding = UTF_8;

  @Option(
      names = "--format",
      paramLabel = "NAME",
      description = "text, json, csv, tsv, html or conllu (default: by each file's ending).")
  private Inputs.@Nullable Format format;

  @Option(
      names = "--fq",
      paramLabel = "QUERY",
      description = "Read only the Solr documents that match this filter. May be repeated.")
  private List<String> filters = new ArrayList<>();

  @Option(
      names = "--language",
      paramLabel = "en|ja",
      description = "The corpus's language (default: told from the text).")
  @Nullable Language language;

  Corpus open(List<String> inputs) throws IOException {
    return new Inputs(fields.stream().map(String::strip).toList(), encoding, format, filters)
        .open(inputs);
  }

  /** Those of some inputs that are not URLs. */
  static Stream<Path> files(List<String> inputs) {
    return inputs.stream().filter(input -> !input.contains("://")).map(Path::of);
  }
}

package matcha.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import matcha.deploy.SynonymExport;
import matcha.expand.Rules;
import matcha.support.InputException;
import matcha.support.Scratch;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A rules file, and the lines that a reviewer has added and not yet saved. */
public final class DraftRules {
  private final @Nullable Path file;
  private String saved = "";
  private final Set<String> unsaved = new LinkedHashSet<>();

  /** Starts from a file, which need not exist yet; or from none. */
  public DraftRules(@Nullable Path file) throws IOException {
    this.file = file;
    if (file != null) {

      saved = onDisk(file);
    }
  }

  private static String onDisk(Path file) throws IOException {
    if (!Files.exists(file)) {
      return "";
    }
    try (InputStream in = Files.newInputStream(file)) {
      Rules.read(in, file.toString());
    }
    return new String(Files.readAllBytes(file), UTF_8);
  }

  /**
   * Adds a rule.
   *
   * @param beside a word that the query must have too, or empty
   */
  synchronized void add(boolean block, String word, String substitute, String beside)
      throws IOException {
    if (Stream.of(word, substitute).anyMatch(text -> text.isBlank() || text.strip().equals("*"))) {
      throw new InputException("a rule needs a word and a substitute");
    }
    Function<String, String> escaped =
        text ->
            SynonymExport.escape(
                StringUtils.normalizeSpace(text.replaceAll("[\\p{Cc}\\p{Z}]", " ")));
    String line =
        (block ? "@block " : "@pin ")
            + escaped.apply(word)
            + " => "
            + escaped.apply(substitute)
            + (beside.isBlank() ? "" : " @beside " + escaped.apply(beside));
    parse(line);
    unsaved.add(line);
  }

  synchronized void remove(String line) {
    unsaved.remove(line);
  }

  /** Appends to the file as it is now, so that no edit made meanwhile is lost. */
  synchronized void save() throws IOException {
    if (file == null) {
      throw new InputException("start the demo with --rules FILE to save rules, or download them");
    }
    saved = onDisk(file);
    Path real = Files.exists(file) ? file.toRealPath() : file;
    try (Scratch part = Scratch.beside(real)) {
      // A comment may be in another encoding, so the old bytes are kept as they are.
      Files.write(
          part.path(),
          ArrayUtils.addAll(
              Files.exists(real) ? Files.readAllBytes(real) : new byte[0],
              text().substring(saved.length()).getBytes(UTF_8)));
      part.replace(real);
    }
    saved = text();
    unsaved.clear();
  }

  synchronized String text() {
    String end = saved.contains("\r\n") ? "\r\n" : "\n";
    return saved
        + (saved.isEmpty() || saved.endsWith("\n") ? "" : end)
        + unsaved.stream().map(line -> line + end).collect(Collectors.joining());
  }

  Rules rules() throws IOException {
    return parse(text());
  }

  private static Rules parse(String text) throws IOException {
    return Rules.read(new ByteArrayInputStream(text.getBytes(UTF_8)), "the rule");
  }

  /** What the page shows. */
  synchronized Map<String, Object> state() {
    return Map.of("file", Objects.toString(file, ""), "unsaved", List.copyOf(unsaved));
  }
}

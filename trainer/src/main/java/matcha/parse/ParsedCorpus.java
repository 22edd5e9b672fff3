package matcha.parse;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import matcha.support.BlockFile;
import matcha.support.Scratch;
import matcha.text.Language;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.store.DataInput;
import org.apache.lucene.store.OutputStreamDataOutput;

/**
 * A corpus as entries and arcs, on disk.
 *
 * @param parser the model's parser section
 * @param blocks whole documents, for a {@link SentenceCursor}
 * @param notes what the user should know of the input
 */
public record ParsedCorpus(
    Language language, byte[] parser, List<Entry> entries, BlockFile blocks, List<String> notes)
    implements Closeable {
  private static final String TOKENS = "matcha-tokens";
  private static final String INDEX = "matcha-entries";

  /** An empty token file in a folder, in place of any parses there. */
  static BlockFile create(Path folder) throws IOException {
    Files.createDirectories(folder);
    Files.deleteIfExists(folder.resolve(INDEX));
    Files.deleteIfExists(folder.resolve(TOKENS));
    return new BlockFile(folder.resolve(TOKENS));
  }

  /** Completes the folder, so that {@link #load} finds it. */
  void save(Path folder, String fingerprint) throws IOException {
    try (Scratch part = Scratch.beside(folder.resolve(INDEX))) {
      try (OutputStreamDataOutput out =
          new OutputStreamDataOutput(
              new BufferedOutputStream(Files.newOutputStream(part.path())))) {
        out.writeString(fingerprint);
        out.writeString(language.code());
        out.writeString(String.join("\n", notes));
        out.writeVInt(parser.length);
        out.writeBytes(parser, parser.length);
        out.writeVInt(entries.size());
        for (Entry entry : entries) {
          entry.write(out);
        }
      }
      part.replace(folder.resolve(INDEX));
    }
  }

  /** The parses in a folder, if they are of the same text and settings. */
  static Optional<ParsedCorpus> load(Path folder, String fingerprint) throws IOException {
    if (!Files.exists(folder.resolve(INDEX)) || !Files.exists(folder.resolve(TOKENS))) {
      return Optional.empty();
    }
    DataInput in = new ByteArrayDataInput(Files.readAllBytes(folder.resolve(INDEX)));
    if (!in.readString().equals(fingerprint)) {
      return Optional.empty();
    }
    Language language = Language.of(in.readString());
    List<String> notes = in.readString().lines().toList();
    byte[] parser = new byte[in.readVInt()];
    in.readBytes(parser, 0, parser.length);
    List<Entry> entries = new ArrayList<>();
    for (int left = in.readVInt(); left > 0; left--) {
      entries.add(Entry.read(in));
    }
    return Optional.of(
        new ParsedCorpus(language, parser, entries, new BlockFile(folder.resolve(TOKENS)), notes));
  }

  @Override
  public void close() throws IOException {
    blocks.close();
  }
}

package matcha.solr;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import matcha.expand.Rules;
import matcha.model.Model;
import org.apache.solr.core.SolrResourceLoader;
import org.apache.solr.core.SolrResourceNotFoundException;
import org.jspecify.annotations.Nullable;

/** Where a core's model and rules come from. */
final class Sources {
  private Sources() {}

  static Loaded<Model> model(Path file) {
    return Loaded.from(
        file,
        Model.class,
        new Loaded.Source<>() {
          @Override
          public Object version() throws IOException {
            if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
              return file;
            }
            // A copy may keep the size and the time, and cannot keep the checksum at the end.
            try (FileChannel in = FileChannel.open(file)) {
              ByteBuffer checksum = ByteBuffer.allocate(Long.BYTES);
              in.read(checksum, Math.max(0, in.size() - Long.BYTES));
              return List.of(file, in.size(), Files.getLastModifiedTime(file), checksum.getLong(0));
            }
          }

          @Override
          public Model read() throws IOException {
            return Model.open(file);
          }
        });
  }

  /** Opens a file of the configset, or else one that is found as a model is. */
  private static InputStream open(SolrResourceLoader loader, Path home, String file)
      throws IOException {
    Path beside = home.resolve(file).normalize();
    if (!Path.of(file).isAbsolute()) {
      try {
        return loader.openResource(file);
      } catch (SolrResourceNotFoundException notInConfigset) {
        // Then it lies beside the model.
      }
    }
    loader.getCoreContainer().assertPathAllowed(beside);
    if (!Files.isRegularFile(beside)) {
      throw new IOException(
          file + ": there is no such rules file in the configset, nor at " + beside);
    }
    return Files.newInputStream(beside);
  }

  /** The rules in a file, or none if no file is named. */
  static Loaded<Rules> rules(SolrResourceLoader loader, Path home, @Nullable String file) {
    return Loaded.from(
        List.of(loader.getInstancePath(), String.valueOf(file)),
        Rules.class,
        new Loaded.Source<>() {
          private byte[] bytes = {};

          @Override
          public Object version() throws IOException {
            if (file != null) {
              try (InputStream in = open(loader, home, file)) {
                bytes = in.readNBytes(Rules.MAX_BYTES + 1);
              }
            }
            return List.of(bytes.length, UUID.nameUUIDFromBytes(bytes));
          }

          @Override
          public Rules read() throws IOException {
            return Rules.read(new ByteArrayInputStream(bytes), String.valueOf(file));
          }
        });
  }
}

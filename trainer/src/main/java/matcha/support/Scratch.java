package matcha.support;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.FileUtils;
import org.apache.lucene.util.IOUtils;

/** A temporary file or folder that goes away when closed, or on Ctrl-C. */
public final class Scratch implements Closeable {
  private static final Set<Path> LIVE = ConcurrentHashMap.newKeySet();

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> LIVE.forEach(Scratch::delete)));
  }

  private final Path path;

  private Scratch(Path path) {
    this.path = path;
    LIVE.add(path);
  }

  /** A new private folder among the system's temporary files. */
  public static Scratch folder() throws IOException {
    return new Scratch(Files.createTempDirectory("matcha-"));
  }

  /**
   * A new file beside a target, to be renamed over it. Fails now if the target cannot be written.
   * From its start, no one may read it who may not read the old target and the files it is made
   * from.
   */
  public static Scratch beside(Path target, Path... sources) throws IOException {
    Path absolute = target.toAbsolutePath();
    if (Files.isDirectory(absolute)) {
      throw new InputException(target + ": this is a folder; name a file to write");
    }
    if (!Files.isDirectory(absolute.resolveSibling("."))) {
      throw new InputException(target + ": the folder " + absolute.getParent() + " does not exist");
    }
    Path part =
        absolute.resolveSibling(
            absolute.getFileName() + ".part-" + UUID.randomUUID().toString().substring(0, 8));
    return new Scratch(Access.createFile(part, absolute, List.of(sources)));
  }

  public Path path() {
    return path;
  }

  /** Flushes the file to disk and puts it in the target's place in one step. */
  public void replace(Path target) throws IOException {
    IOUtils.fsync(path, false);
    Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
  }

  @Override
  public void close() {
    delete(path);
    LIVE.remove(path);
  }

  private static void delete(Path path) {
    // On Ctrl-C the workers may still be creating files, which makes one attempt fail.
    for (int attempt = 0; attempt < 3 && Files.exists(path); attempt++) {
      FileUtils.deleteQuietly(path.toFile());
    }
  }
}

package matcha.support;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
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
   */
  public static Scratch beside(Path target) throws IOException {
    Path absolute = target.toAbsolutePath();
    if (Files.isDirectory(absolute)) {
      throw new InputException(target + ": this is a folder; name a file to write");
    }
    if (!Files.isDirectory(absolute.resolveSibling("."))) {
      throw new InputException(target + ": the folder " + absolute.getParent() + " does not exist");
    }
    return new Scratch(
        Files.createFile(
            absolute.resolveSibling(
                absolute.getFileName() + ".part-" + UUID.randomUUID().toString().substring(0, 8))));
  }

  public Path path() {
    return path;
  }

  /** Flushes the file to disk and puts it in the target's place in one step. */
  public void replace(Path target) throws IOException {
    IOUtils.fsync(path, false);
    if (Files.exists(target)
        && path.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      keepAccess(Files.readAttributes(target, PosixFileAttributes.class));
    }
    Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
  }

  /** A file that its owner made private stays so, and stays that owner's. */
  private void keepAccess(PosixFileAttributes old) throws IOException {
    Files.setPosixFilePermissions(path, old.permissions());
    if (!old.permissions().contains(PosixFilePermission.OTHERS_READ)) {
      Files.getFileAttributeView(path, PosixFileAttributeView.class).setGroup(old.group());
      Files.setOwner(path, old.owner());
    }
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

package matcha.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.regex.Pattern;

/** A file that a command is to write. Every command asks here before it replaces one. */
public final class Target {
  private Target() {}

  /** Tells a command's own output from any other file. */
  public interface Recogniser {
    boolean isOwn(Path file) throws IOException;
  }

  /** Recognises the files whose first bytes hold a pattern. */
  public static Recogniser startingWith(String pattern) {
    return file -> {
      try (InputStream in = Files.newInputStream(file)) {
        return Pattern.compile(pattern).matcher(new String(in.readNBytes(4096), UTF_8)).lookingAt();
      }
    };
  }

  /**
   * Checks that a file is absent, empty or the command's own. Nothing allows one of its inputs, or
   * a device.
   *
   * @param kind what the command writes, for the message
   */
  public static void check(
      Path file, String kind, Recogniser own, boolean force, Collection<Path> inputs)
      throws IOException {
    if (!Files.exists(file)) {
      return;
    }
    if (!Files.isRegularFile(file)) {
      throw new InputException(
          file
              + ": this is a "
              + (Files.isDirectory(file) ? "folder" : "device or a pipe")
              + "; name a file to write");
    }
    for (Path input : inputs) {
      if (Files.exists(input) && Files.isSameFile(file, input)) {
        throw new InputException(
            file + ": this is an input too, so it will not be replaced; name another output");
      }
    }
    if (!force && Files.size(file) > 0 && !own.isOwn(file)) {
      throw new InputException(
          file
              + ": this file is not "
              + kind
              + ", so it will not be replaced; name another, or give --force");
    }
  }
}

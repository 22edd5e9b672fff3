package matcha.support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.GroupPrincipal;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.function.IORunnable;

/** Keeps private files private, on file systems with POSIX permissions. */
public final class Access {

  private static final Set<PosixFilePermission> GROUP =
      PosixFilePermissions.fromString("---rwx---");

  private Access() {}

  private static Optional<PosixFileAttributes> of(Path file) throws IOException {
    return Files.exists(file)
            && file.getFileSystem().supportedFileAttributeViews().contains("posix")
        ? Optional.of(Files.readAttributes(file, PosixFileAttributes.class))
        : Optional.empty();
  }

  /** Whether not everyone may read a file. */
  public static boolean isPrivate(Path file) throws IOException {
    return of(file)
        .filter(found -> !found.permissions().contains(PosixFilePermission.OTHERS_READ))
        .isPresent();
  }

  /**
   * Creates a file with the access of the one it will replace, less what a private source denies.
   */
  static Path createFile(Path file, Path replaced, List<Path> sources) throws IOException {
    Optional<PosixFileAttributes> old = of(replaced);
    List<PosixFileAttributes> limits = new ArrayList<>(old.stream().toList());
    for (Path source : sources) {
      if (isPrivate(source)) {
        of(source).ifPresent(limits::add);
      }
    }
    if (limits.isEmpty()) {
      return Files.createFile(file);
    }
    Files.createFile(
        file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
    Set<PosixFilePermission> allowed = EnumSet.allOf(PosixFilePermission.class);
    limits.forEach(limit -> allowed.retainAll(limit.permissions()));
    allowed.add(PosixFilePermission.OWNER_WRITE);
    if (!allowed.contains(PosixFilePermission.OTHERS_READ)) {
      // The last is the one whose group may be trusted with the contents.
      GroupPrincipal group = limits.get(limits.size() - 1).group();
      if (!attempt(
          () -> Files.getFileAttributeView(file, PosixFileAttributeView.class).setGroup(group))) {
        allowed.removeAll(GROUP);
      }
      old.ifPresent(former -> attempt(() -> Files.setOwner(file, former.owner())));
    }
    return Files.setPosixFilePermissions(file, allowed);
  }

  /** Gives a private file to the owner of a folder, and says whether that owner now has it. */
  public static boolean giveToOwnerOf(Path folder, Path file) {
    return attempt(() -> Files.setOwner(file, Files.getOwner(folder)));
  }

  private static boolean attempt(IORunnable change) {
    try {
      change.run();
      return true;
    } catch (IOException notAllowed) {
      return false;
    }
  }

  /** A file's owner, group and mode, or nothing. */
  public static String describe(Path file) throws IOException {
    return of(file)
        .map(
            found ->
                found.owner()
                    + " "
                    + found.group()
                    + " "
                    + PosixFilePermissions.toString(found.permissions()))
        .orElse("");
  }

  /** Lets everyone read a file or a folder that holds no secret itself, whatever the umask. */
  public static void makePublic(Path file) throws IOException {
    if (of(file).isPresent()) {
      Files.setPosixFilePermissions(
          file,
          PosixFilePermissions.fromString(Files.isDirectory(file) ? "rwxr-xr-x" : "rw-r--r--"));
    }
  }
}

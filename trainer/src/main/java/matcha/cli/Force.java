package matcha.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import matcha.support.Target;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option to replace a file that the command did not write. */
public final class Force {
  @Option(
      names = "--force",
      description = "Replace the output even if this command did not write it.")
  boolean given;

  /** Checks that the output may be written. An input that was not given is null. */
  public void check(Path output, String kind, Target.Recogniser own, @Nullable Path... inputs)
      throws IOException {
    Target.check(output, kind, own, given, Stream.of(inputs).filter(Objects::nonNull).toList());
  }
}

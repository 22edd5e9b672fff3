package matcha.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import matcha.real.SolrNode;

/** The real {@code matcha} command, as a user starts it, in a 4 GB heap. */
final class Launcher {
  private Launcher() {}

  static ProcessBuilder of(Object... args) {
    ProcessBuilder command =
        new ProcessBuilder(
            Stream.concat(Stream.of("sh", SolrNode.variable("MATCHA_LAUNCHER")), Stream.of(args))
                .map(String::valueOf)
                .toList());
    command.environment().remove("MATCHA_MAIN");
    command.environment().put("MATCHA_OPTS", "-Xmx4g");
    return command.redirectOutput(ProcessBuilder.Redirect.DISCARD);
  }

  static void succeeded(Process process) throws InterruptedException {
    assertThat(process.waitFor()).as("the exit status of matcha").isZero();
  }
}

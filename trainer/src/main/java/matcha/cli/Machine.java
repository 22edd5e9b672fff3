package matcha.cli;

import matcha.support.Progress;
import matcha.support.Workers;
import picocli.CommandLine.Option;

/** The option for threads, and progress on standard error. */
final class Machine {
  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Threads to use (default: all cores).")
  private int threads = Runtime.getRuntime().availableProcessors();

  Workers workers() {
    return new Workers(Limits.check("--threads", threads, 1, 1024));
  }

  static Progress progress() {
    return new Progress(System.err, Boolean.getBoolean("matcha.terminal"));
  }
}

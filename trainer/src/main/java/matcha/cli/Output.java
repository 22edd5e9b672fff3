package matcha.cli;

import matcha.support.Report;
import picocli.CommandLine.Option;

/** The option for JSON, and results on standard output. */
final class Output {
  @Option(names = "--json", description = "Print JSON.")
  boolean json;

  int print(Report report) {
    System.out.println(json ? report.toJson() : report.toString());
    return 0;
  }
}

package matcha.benchmark;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import matcha.support.Scratch;

/** The commands that a user waits for, from the start of the process. */
final class CommandsBenchmark {
  private CommandsBenchmark() {}

  static void run(Workload load, Path quality, Figures figures) throws Exception {
    try (Scratch scratch = Scratch.folder()) {
      Path model = load.file();
      Path queries = Files.write(scratch.path().resolve("queries"), load.queries());
      Map<String, ProcessBuilder> commands = new LinkedHashMap<>();
      commands.put("suggest, one query", Launcher.of("suggest", model, load.queries().get(0)));
      commands.put(
          "suggest, " + load.queries().size() + " queries",
          Launcher.of("suggest", model, "-", "--json").redirectInput(queries.toFile()));
      commands.put(
          "export", Launcher.of("export", model, "-o", scratch.path().resolve("vectors.txt")));
      commands.put(
          "diagnose", Launcher.of("diagnose", model, "-o", scratch.path().resolve("report.html")));
      if (quality != null) {
        commands.put(
            "evaluate substitution",
            Launcher.of("evaluate", "substitution", model, quality.resolve("lexsub")));
        commands.put(
            "evaluate similarity",
            Launcher.of(
                "evaluate",
                "similarity",
                model,
                quality.resolve("similarity/wordsim353/combined.tab")));
      }
      for (Map.Entry<String, ProcessBuilder> command : commands.entrySet()) {
        long start = System.nanoTime();
        Launcher.succeeded(
            command.getValue().redirectError(ProcessBuilder.Redirect.INHERIT).start());
        figures.note(command.getKey(), "s", (System.nanoTime() - start) / 1e9);
      }
    }
  }
}

package matcha.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import matcha.model.Model;
import matcha.support.Scratch;
import matcha.support.Workers;
import org.apache.commons.io.FileUtils;

/** Runs {@code matcha train}, and watches its stages, its memory and its temporary files. */
record TrainingBenchmark(String input, Path model, Path parses, Figures figures) {
  /** A stage's line of progress. */
  private static final Pattern STAGE = Pattern.compile("([\\w ]+): [\\d,]+ .* in \\d+ s");

  private static final String WHOLE = "all";

  /** Returns the seconds on all cores, after a run on one thread if that is wanted. */
  double run(boolean alsoOneThread) throws Exception {
    Map<String, Double> one = alsoOneThread ? train(1) : Map.of();
    Map<String, Double> all = train(Workers.allCores().threads());
    all.forEach(
        (stage, seconds) -> {
          double alone = one.getOrDefault(stage, Double.NaN);
          figures
              .report()
              .addTo(
                  "stages",
                  "stage",
                  stage,
                  "seconds",
                  seconds,
                  "on one thread",
                  alone,
                  "speed-up",
                  alone / seconds);
        });
    return all.get(WHOLE);
  }

  /** The seconds of each stage, which include whatever came between it and the one before. */
  private Map<String, Double> train(int threads) throws Exception {
    FileUtils.deleteDirectory(parses.toFile());
    try (Scratch temporary = Scratch.folder()) {
      ProcessBuilder command =
          Launcher.of("train", input, "-o", model, "--parses", parses, "--threads", threads);
      command.environment().put("TMPDIR", temporary.path().toString());
      long start = System.nanoTime();
      Process process = command.start();
      FutureTask<long[]> peaks =
          new FutureTask<>(() -> watch(process, List.of(temporary.path(), parses)));
      new Thread(peaks).start();
      Map<String, Double> stages = new LinkedHashMap<>();
      long last = start;
      try (BufferedReader progress = process.errorReader(UTF_8)) {
        for (String line = progress.readLine(); line != null; line = progress.readLine()) {
          System.err.println(line);
          Matcher stage = STAGE.matcher(line);
          if (stage.lookingAt()) {
            long now = System.nanoTime();
            stages.merge(stage.group(1), (now - last) / 1e9, Double::sum);
            last = now;
          }
        }
      }
      Launcher.succeeded(process);
      stages.put("Writing", (System.nanoTime() - last) / 1e9);
      stages.put(WHOLE, (System.nanoTime() - start) / 1e9);
      try (Model trained = Model.open(model)) {
        figures
            .report()
            .addTo(
                "training",
                "threads",
                threads,
                "tokens",
                trained.info().tokens(),
                "words",
                trained.view().size(),
                "seconds",
                stages.get(WHOLE),
                "peak memory MB",
                peaks.get()[0] / 1e6,
                "temporary disk MB",
                peaks.get()[1] / 1e6,
                "model MB",
                trained.size() / 1e6);
      }
      return stages;
    }
  }

  /** The most bytes of memory, and of the folders, while a process runs. */
  private static long[] watch(Process process, List<Path> folders) throws InterruptedException {
    long[] peaks = new long[2];
    while (!process.waitFor(500, TimeUnit.MILLISECONDS)) {
      try {
        Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
            .filter(line -> line.startsWith("VmHWM"))
            .forEach(line -> peaks[0] = 1024 * Long.parseLong(line.replaceAll("\\D", "")));
        long disk =
            folders.stream()
                .filter(Files::exists)
                .mapToLong(folder -> FileUtils.sizeOf(folder.toFile()))
                .sum();
        peaks[1] = Math.max(peaks[1], disk);
      } catch (IOException | UncheckedIOException | IllegalArgumentException vanished) {
        // A file or the process went away while it was read; the next look will do.
      }
    }
    return peaks;
  }
}

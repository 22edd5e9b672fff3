package matcha.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Locale;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import me.tongfei.progressbar.ProgressState;

/**
 * Shows each stage with its speed and time left: a bar on a terminal, a line now and then in a log.
 */
public final class Progress {
  /** The total of a stage whose length is not known. */
  public static final long UNKNOWN = -1;

  private final PrintStream out;
  private final boolean terminal;
  private String lastLogged = "";

  public Progress(PrintStream out, boolean terminal) {
    this.out = out;
    this.terminal = terminal;
  }

  /** Shows nothing. */
  public static Progress silent() {
    return new Progress(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8), false);
  }

  /** Starts a stage of {@code total} units. */
  public ProgressBar stage(String name, long total, String unit) {
    ProgressBarBuilder builder = new ProgressBarBuilder().setInitialMax(total);
    if (!terminal) {
      return builder
          .setRenderer((state, width) -> line(name, unit, state))
          .setUpdateIntervalMillis(30_000)
          .setConsumer(new DelegatingProgressBarConsumer(this::log, 200))
          .build();
    }
    boolean large = total < 0 || total >= 100_000;
    return builder
        .setTaskName(String.format(Locale.ROOT, "%-16s", name))
        .setUnit((large ? "k " : " ") + unit, large ? 1000 : 1)
        .showSpeed()
        .setStyle(ProgressBarStyle.ASCII)
        .setUpdateIntervalMillis(250)
        .setConsumer(new ConsoleProgressBarConsumer(out))
        .build();
  }

  private static String line(String name, String unit, ProgressState state) {
    boolean partly = !state.isIndefinite() && state.getCurrent() < state.getMax();
    return state.getCurrent() == 0
        ? ""
        : String.format(
            Locale.ROOT,
            "%s: %,d%s %s in %d s",
            name,
            state.getCurrent(),
            partly ? String.format(Locale.ROOT, " of %,d", state.getMax()) : "",
            unit,
            state.getTotalElapsed().toSeconds());
  }

  /** A stage is drawn at its start and twice at its end; a log needs it once. */
  private synchronized void log(String line) {
    if (!line.isEmpty() && !line.equals(lastLogged)) {
      note(line);
    }
    lastLogged = line;
  }

  /** Prints one line. */
  public void note(String line) {
    out.println(line);
  }
}

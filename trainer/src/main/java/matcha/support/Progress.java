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

  /** Starts a stage of {@code total} units, counted in thousands. */
  public ProgressBar stage(String name, long total, String unit) {
    boolean large = total < 0 || total >= 100_000;
    return new ProgressBarBuilder()
        .setTaskName(String.format(Locale.ROOT, "%-16s", name))
        .setInitialMax(total)
        .setUnit((large ? "k " : " ") + unit, large ? 1000 : 1)
        .showSpeed()
        .setStyle(ProgressBarStyle.ASCII)
        .setUpdateIntervalMillis(terminal ? 250 : 30_000)
        .setConsumer(
            terminal
                ? new ConsoleProgressBarConsumer(out)
                : new DelegatingProgressBarConsumer(this::log, 110))
        .build();
  }

  /** The bar is drawn at its start and twice at its end; a log needs it once. */
  private synchronized void log(String bar) {
    if (!bar.contains(" 0/") && !bar.equals(lastLogged)) {
      note(bar);
    }
    lastLogged = bar;
  }

  /** Prints one line. */
  public void note(String line) {
    out.println(line);
  }
}

package matcha.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Throwables;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.logging.LogManager;
import matcha.model.ModelException;
import matcha.model.ModelFormat;
import matcha.support.InputException;
import matcha.text.Language;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The entry point. */
@Command(
    name = "matcha",
    mixinStandardHelpOptions = true,
    scope = CommandLine.ScopeType.INHERIT,
    versionProvider = Main.Version.class,
    usageHelpWidth = 100,
    description = "Context-aware query expansion for Apache Solr.",
    footer = "%nExample:%n  matcha demo",
    subcommands = {
      DemoCommand.class,
      TrainCommand.class,
      SuggestCommand.class,
      InspectCommand.class,
      EvaluateCommand.class,
      DiagnoseCommand.class,
      ExportCommand.class,
      InstallCommand.class,
      Main.InCheckout.class,
      picocli.AutoComplete.GenerateCompletion.class
    })
public final class Main {
  /** The exit status for a failure. Wrong options give 2. */
  static final int FAILED = 1;

  private static volatile boolean running = true;

  private Main() {}

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {
        "matcha "
            + Objects.toString(Main.class.getPackage().getImplementationVersion(), "(not packaged)")
            + ", model format "
            + ModelFormat.VERSION
      };
    }
  }

  /** What a checkout's launcher runs in its place. */
  @Command(name = "remake", aliases = "benchmark", hidden = true)
  static final class InCheckout implements Runnable {
    @CommandLine.Unmatched List<String> ignored = new ArrayList<>();

    @Override
    public void run() {
      throw new InputException(
          "'remake' and 'benchmark' are not in the archive; run ./matcha in a checkout of the source");
    }
  }

  public static void main(String[] args) {
    exit(new Main(), args);
  }

  /** Runs a command as this process's only work. */
  public static void exit(Object command, String... args) {
    LogManager.getLogManager().reset();
    // Solr and Lucene, and our own figures, must not depend on the user's locale.
    Locale.setDefault(Locale.ROOT);
    System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8));
    System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  if (running) {
                    System.err.println("\nmatcha: interrupted. No file was replaced.");
                    // Work that goes on for a moment will miss its temporary files, and must not
                    // report that.
                    System.setErr(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
                  }
                }));
    int status = execute(command, args);
    running = false;
    System.exit(status);
  }

  /** Runs a command on the standard streams, and returns its exit status. */
  public static int run(String... args) {
    return execute(new Main(), args);
  }

  private static int execute(Object command, String... args) {
    try {
      return new CommandLine(command)
          .setCaseInsensitiveEnumValuesAllowed(true)
          .setExpandAtFiles(false)
          .registerConverter(Language.class, code -> converted(() -> Language.of(code)))
          .registerConverter(Charset.class, name -> converted(() -> charset(name)))
          .setParameterExceptionHandler(
              (e, given) -> {
                System.err.println("matcha: " + e.getMessage());
                CommandLine.UnmatchedArgumentException.printSuggestions(e, System.err);
                System.err.println(
                    "See '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
                return CommandLine.ExitCode.USAGE;
              })
          .setExecutionExceptionHandler((e, line, parsed) -> fail(e))
          .execute(args);
    } catch (OutOfMemoryError e) {
      return fail(e);
    }
  }

  private static <T> T converted(Supplier<T> value) {
    try {
      return value.get();
    } catch (IllegalArgumentException e) {
      throw new CommandLine.TypeConversionException(e.getMessage());
    }
  }

  private static Charset charset(String name) {
    if (!Charset.isSupported(name)) {
      throw new IllegalArgumentException("'" + name + "' is not a known encoding");
    }
    // Files called Shift_JIS nearly always hold Windows' extra characters too.
    return Charset.forName(name).name().equals("Shift_JIS")
        ? Charset.forName("windows-31j")
        : Charset.forName(name);
  }

  private static int fail(Throwable thrown) {
    System.err.println("matcha: " + explain(thrown));
    if (System.getenv("MATCHA_DEBUG") != null) {
      System.err.print(Throwables.getStackTraceAsString(thrown));
    }
    return FAILED;
  }

  static String explain(Throwable thrown) {
    for (Throwable cause : Throwables.getCausalChain(thrown)) {
      if (cause instanceof OutOfMemoryError) {
        return "out of memory with a heap of "
            + (Runtime.getRuntime().maxMemory() >> 20)
            + " MB. Give it more, as in MATCHA_OPTS=-Xmx8g. No file was replaced.";
      }
      if (cause instanceof InputException
          || cause instanceof ModelException
          || cause instanceof InvalidPathException) {
        return String.valueOf(cause.getMessage());
      }
      if (cause instanceof NoSuchFileException missing) {
        return missing.getFile() + ": there is no such file or folder";
      }
      if (cause instanceof AccessDeniedException denied) {
        return denied.getFile() + ": permission denied";
      }
      if (cause instanceof FileAlreadyExistsException taken) {
        return taken.getFile() + ": a file is in the way of this folder";
      }
      if (cause instanceof IOException) {
        boolean full =
            String.valueOf(cause.getMessage())
                .matches("(?is).*(no space|quota|not enough space|too large).*");
        return cause.getMessage()
            + (full
                ? ". Make room beside the output and in "
                    + System.getProperty("java.io.tmpdir")
                    + ", or set TMPDIR to another folder. No file was replaced."
                : "");
      }
    }
    return "internal error: "
        + thrown
        + ". Please report it, with the output of the same command under MATCHA_DEBUG=1.";
  }
}

package matcha.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import matcha.cli.Main;
import matcha.support.Json;
import matcha.support.Scratch;
import org.apache.commons.lang3.ArrayUtils;

/** The outcome of a command run in this process. */
public record Command(int status, String out, String err) {
  public static Command run(Object... args) {
    return withInput(new byte[0], args);
  }

  public static synchronized Command withInput(byte[] input, Object... args) {
    InputStream in = System.in;
    PrintStream out = System.out;
    PrintStream err = System.err;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    ByteArrayOutputStream complained = new ByteArrayOutputStream();
    try {
      System.setIn(new ByteArrayInputStream(input));
      System.setOut(new PrintStream(printed, true, UTF_8));
      System.setErr(new PrintStream(complained, true, UTF_8));
      int status = Main.run(Stream.of(args).map(String::valueOf).toArray(String[]::new));
      return new Command(status, printed.toString(UTF_8), complained.toString(UTF_8));
    } finally {
      System.setIn(in);
      System.setOut(out);
      System.setErr(err);
    }
  }

  /** The rows of 'evaluate retrieval' on a collection, with the hand-made shop's model. */
  public static JsonNode retrieval(Path collection, Object... options) throws IOException {
    Path model = HandMadeModel.shop().write(collection.resolve("m"));
    return run(ArrayUtils.addAll(
            new Object[] {"evaluate", "retrieval", collection, "--model", model, "--json"},
            options))
        .json()
        .get("rows");
  }

  /** Runs a program to its end, with more variables in its environment. */
  public static Command spawn(Map<String, String> environment, Object... args)
      throws IOException, InterruptedException {
    try (Scratch logs = Scratch.folder()) {
      ProcessBuilder builder =
          new ProcessBuilder(Stream.of(args).map(String::valueOf).toList())
              .redirectOutput(logs.path().resolve("out").toFile())
              .redirectError(logs.path().resolve("err").toFile());
      builder.environment().putAll(environment);
      Process process = builder.start();
      process.getOutputStream().close();
      if (!process.waitFor(20, TimeUnit.MINUTES)) {
        process.destroyForcibly().waitFor();
      }
      return new Command(
          process.exitValue(),
          Files.readString(logs.path().resolve("out")),
          Files.readString(logs.path().resolve("err")));
    }
  }

  /** Standard output, after checking that the command worked. */
  public String succeeded() {
    if (status != 0) {
      throw new AssertionError("exit status " + status + "\n" + out + err);
    }
    return out;
  }

  public JsonNode json() throws IOException {
    return Json.MAPPER.readTree(succeeded());
  }

  /** Standard error, after checking that the command failed cleanly. */
  public String failed() {
    assertThat(status).isNotZero();
    assertThat(err).doesNotContain("\tat ", "internal error", "Exception");
    return err;
  }
}

package matcha.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.util.Locale;
import java.util.Properties;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.lucene.util.VectorUtil;

/**
 * Weighs evidence: a softmax over a word's senses, and a small network that gives the log-odds that
 * a candidate is acceptable. Immutable.
 *
 * @param threshold the chance that a candidate needs to match, unless a request says otherwise
 * @param senses a weight for each {@link SenseSignal}
 * @param weights for each {@link Signal} and then for the bias, a weight in each unit. The first
 *     unit is linear; the others are cut off at zero
 * @param outputs what each unit counts for
 */
public record Judge(float threshold, float[] senses, float[][] weights, float[] outputs) {
  /** The length of an array of signals. The last place always holds 1. */
  public static final int INPUTS = Signal.ALL.size() + 1;

  private static final String BIAS = "BIAS";

  /** The text of the judge that new models get. It also serves models that carry none. */
  public static String shipped() throws IOException {
    try (InputStream in = requireNonNull(Judge.class.getResourceAsStream("judge.properties"))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  /** An array for a candidate's signals. */
  public static float[] noSignals() {
    float[] signals = new float[INPUTS];
    signals[INPUTS - 1] = 1;
    return signals;
  }

  /** The log-odds that a candidate with these signals is acceptable. */
  public float score(float[] signals) {
    return VectorUtil.dotProduct(units(weights, signals), outputs);
  }

  /**
   * Each unit's value. Most signals are 0, and the loop over units is one that the JIT vectorises.
   */
  public static float[] units(float[][] weights, float[] signals) {
    float[] units = new float[weights[0].length];
    for (int input = 0; input < signals.length; input++) {
      float signal = signals[input];
      float[] row = weights[input];
      if (signal != 0) {
        for (int unit = 0; unit < units.length; unit++) {
          units[unit] += signal * row[unit];
        }
      }
    }
    for (int unit = 1; unit < units.length; unit++) {
      units[unit] = Math.max(0, units[unit]);
    }
    return units;
  }

  /** The chance of each choice among a word's senses, given the signals of each. */
  public float[] chances(float[][] choices) {
    float[] scores = new float[choices.length];
    for (int i = 0; i < scores.length; i++) {
      scores[i] = VectorUtil.dotProduct(senses, choices[i]);
    }
    return softmax(scores);
  }

  /** Turns scores into chances that sum to 1, in place. */
  public static float[] softmax(float[] scores) {
    float most = Float.NEGATIVE_INFINITY;
    for (float score : scores) {
      most = Math.max(most, score);
    }
    float sum = 0;
    for (int i = 0; i < scores.length; i++) {
      scores[i] = (float) Math.exp(scores[i] - most);
      sum += scores[i];
    }
    for (int i = 0; i < scores.length; i++) {
      scores[i] /= sum;
    }
    return scores;
  }

  /** The chance that some log-odds stand for. */
  public static float chance(float score) {
    return (float) (1 / (1 + Math.exp(-score)));
  }

  /** Reads what {@link #write} wrote. A signal that it does not name has no weight. */
  public static Judge read(String text) throws IOException {
    Properties lines = new Properties();
    lines.load(new StringReader(text));
    float[] outputs = numbers(lines, "outputs", 0);
    float[][] weights =
        IntStream.range(0, INPUTS)
            .mapToObj(input -> numbers(lines, name(input), outputs.length))
            .toArray(float[][]::new);
    float[] senses = new float[SenseSignal.ALL.size()];
    SenseSignal.ALL.forEach(
        signal -> senses[signal.ordinal()] = numbers(lines, "sense." + signal, 1)[0]);
    return new Judge(numbers(lines, "threshold", 1)[0], senses, weights, outputs);
  }

  private static float[] numbers(Properties lines, String key, int least) {
    String[] cells = lines.getProperty(key, "0").split(" ", -1);
    float[] numbers = new float[Math.max(least, cells.length)];
    for (int i = 0; i < cells.length; i++) {
      numbers[i] = Float.parseFloat(cells[i]);
    }
    return numbers;
  }

  private static String name(int input) {
    return input < Signal.ALL.size() ? Signal.ALL.get(input).name() : BIAS;
  }

  /**
   * The judge as Java properties, in UTF-8: {@code threshold}; {@code sense.NAME} for each sense
   * signal; {@code outputs}; and for each signal's name and {@code BIAS}, a number for each unit.
   */
  public String write() {
    StringBuilder text = new StringBuilder();
    line(text, "threshold", 1, i -> threshold);
    SenseSignal.ALL.forEach(
        signal -> line(text, "sense." + signal, 1, i -> senses[signal.ordinal()]));
    line(text, "outputs", outputs.length, unit -> outputs[unit]);
    IntStream.range(0, INPUTS)
        .forEach(input -> line(text, name(input), outputs.length, unit -> weights[input][unit]));
    return text.toString();
  }

  private static void line(StringBuilder text, String key, int count, IntToDoubleFunction number) {
    text.append(
        IntStream.range(0, count)
            .mapToObj(i -> String.format(Locale.ROOT, "%.4f", number.applyAsDouble(i)))
            .collect(Collectors.joining(" ", key + "=", "\n")));
  }
}

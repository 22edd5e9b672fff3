package matcha.judge;

import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.util.VectorUtil;

/**
 * A small network that turns signals into one score. Immutable.
 *
 * @param weights for each signal and then for the bias, a weight in each unit. The first unit is
 *     linear; the others are cut off at zero
 * @param outputs what each unit counts for
 */
public record Network(float[][] weights, float[] outputs) {
  /** An array for some signals. Its last place is the bias, and always holds 1. */
  public static float[] noSignals(List<? extends Enum<?>> signals) {
    float[] values = new float[signals.size() + 1];
    values[signals.size()] = 1;
    return values;
  }

  /** The score of some signals. */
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

  /** Reads what {@link #write} wrote. A signal that the lines do not name has no weight. */
  static Network read(Properties lines, String prefix, List<? extends Enum<?>> signals) {
    float[] outputs = numbers(lines.getProperty(prefix + "outputs", "1"), 0);
    return new Network(
        names(signals)
            .map(name -> numbers(lines.getProperty(prefix + name, "0"), outputs.length))
            .toArray(float[][]::new),
        outputs);
  }

  private static float[] numbers(String line, int least) {
    String[] cells = line.split(" ", -1);
    float[] numbers = new float[Math.max(least, cells.length)];
    for (int i = 0; i < cells.length; i++) {
      numbers[i] = Float.parseFloat(cells[i]);
    }
    return numbers;
  }

  private static Stream<String> names(List<? extends Enum<?>> signals) {
    return Stream.concat(signals.stream().map(Enum::name), Stream.of("BIAS"));
  }

  /**
   * A line for the outputs, and one for each signal that has weight, with a number for each unit.
   */
  String write(String prefix, List<? extends Enum<?>> signals) {
    List<String> names = names(signals).toList();
    return line(prefix + "outputs", outputs)
        + IntStream.range(0, weights.length)
            .filter(input -> VectorUtil.dotProduct(weights[input], weights[input]) > 0)
            .mapToObj(input -> line(prefix + names.get(input), weights[input]))
            .collect(Collectors.joining());
  }

  private static String line(String key, float[] numbers) {
    return IntStream.range(0, numbers.length)
        .mapToObj(i -> String.format(Locale.ROOT, "%.4f", numbers[i]))
        .collect(Collectors.joining(" ", key + "=", "\n"));
  }
}

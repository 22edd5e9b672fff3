package matcha.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.util.Properties;

/**
 * Weighs evidence, with three small networks. Immutable.
 *
 * @param threshold the chance that a candidate needs to match, unless a request says otherwise
 * @param senses scores each of a word's senses by its {@link SenseSignal}s
 * @param screen guesses the next one's verdict from the few {@link Signal}s that are quick to find
 * @param verdict gives the log-odds that a candidate is acceptable, from all its signals
 */
public record Judge(float threshold, Network senses, Network screen, Network verdict) {
  /** The text of the judge that new models get. It also serves models that carry none. */
  public static String shipped() throws IOException {
    try (InputStream in = requireNonNull(Judge.class.getResourceAsStream("judge.properties"))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  /** The chance of each choice among a word's senses, given the signals of each. */
  public float[] chances(float[][] choices) {
    float[] scores = new float[choices.length];
    for (int i = 0; i < scores.length; i++) {
      scores[i] = senses.score(choices[i]);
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

  /** Reads what {@link #write} wrote. */
  public static Judge read(String text) throws IOException {
    Properties lines = new Properties();
    lines.load(new StringReader(text));
    return new Judge(
        Float.parseFloat(lines.getProperty("threshold", "0")),
        Network.read(lines, "sense.", SenseSignal.ALL),
        Network.read(lines, "screen.", Signal.ALL),
        Network.read(lines, "", Signal.ALL));
  }

  /**
   * The judge as Java properties, in UTF-8: {@code threshold}, and then three networks, whose keys
   * start with {@code sense.}, with {@code screen.} and with nothing. Each has a number for each of
   * its units under {@code outputs}, under each signal's name and under {@code BIAS}.
   */
  public String write() {
    return "threshold="
        + threshold
        + "\n"
        + senses.write("sense.", SenseSignal.ALL)
        + screen.write("screen.", Signal.ALL)
        + verdict.write("", Signal.ALL);
  }
}

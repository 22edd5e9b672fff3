package matcha.expand;

import java.util.List;
import java.util.stream.Stream;
import matcha.model.Api;
import matcha.rank.ContextMode;

/**
 * How much to expand. The defaults and their limits live here, for Solr and the command line alike.
 *
 * @param strength scales every added weight, from 0 to 2
 * @param substitutes the most learned substitutes for one word, from 0 to 20
 * @param related the most related words for a query, from 0 to 100
 * @param reweight whether the typed words of a long query are weighted by how telling they are
 * @param context how much context to use
 * @param chance the chance of being acceptable that a substitute needs, up to 1; or 0 for the
 *     model's own
 * @param quoted whether a single word in quotes is expanded too, for clients that quote every word
 */
@Api
public record Settings(
    float strength,
    int substitutes,
    int related,
    boolean reweight,
    ContextMode context,
    float chance,
    boolean quoted) {
  /** The defaults. */
  public static final Settings DEFAULT = new Settings(1, 5, 20, true, ContextMode.FULL);

  private static final List<String> NAMES =
      List.of("strength", "substitutes", "related", "reweight", "context", "chance", "quoted");

  /** Settings with the model's own chance, that leave quoted words alone. */
  public Settings(
      float strength, int substitutes, int related, boolean reweight, ContextMode context) {
    this(strength, substitutes, related, reweight, context, 0, false);
  }

  /** Checks the limits. */
  public Settings {
    if (!(chance >= 0 && chance <= 1)) {
      throw new IllegalArgumentException("it must be a number above 0, up to 1");
    }
    if (!(strength >= 0 && strength <= 2)) {
      throw new IllegalArgumentException("it must be a number from 0 to 2");
    }
    if (substitutes < 0 || substitutes > 20) {
      throw new IllegalArgumentException("it must be a whole number from 0 to 20");
    }
    if (related < 0 || related > 100) {
      throw new IllegalArgumentException("it must be a whole number from 0 to 100");
    }
  }

  /**
   * These settings with one changed, by the name of its component.
   *
   * @throws IllegalArgumentException with a message that says what the value must be
   */
  public Settings with(String name, String value) {
    if (!NAMES.contains(name)) {
      throw new IllegalArgumentException("there is no such setting");
    }
    return new Settings(
        name.equals("strength") ? number(value) : strength,
        name.equals("substitutes") ? count(value) : substitutes,
        name.equals("related") ? count(value) : related,
        name.equals("reweight") ? flag(value) : reweight,
        name.equals("context") ? mode(value) : context,
        name.equals("chance") ? (number(value) > 0 ? number(value) : -1) : chance,
        name.equals("quoted") ? flag(value) : quoted);
  }

  private static ContextMode mode(String value) {
    return Stream.of(ContextMode.values())
        .filter(mode -> mode.label().equals(value))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException("it must be full, no-pairs, no-parse or no-context"));
  }

  private static float number(String value) {
    return value.matches("\\d*\\.?\\d+") ? Float.parseFloat(value) : -1;
  }

  /** Reads a switch, in any of Solr's spellings. */
  public static boolean flag(String value) {
    return switch (value) {
      case "true", "on", "yes" -> true;
      case "false", "off", "no" -> false;
      default -> throw new IllegalArgumentException("it must be true or false");
    };
  }

  private static int count(String value) {
    return value.matches("\\d{1,9}") ? Integer.parseInt(value) : -1;
  }
}

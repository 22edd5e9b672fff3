package matcha.cli;

import matcha.support.InputException;
import org.jspecify.annotations.Nullable;

/** Checks the range of an option. */
final class Limits {
  private Limits() {}

  static int check(String option, int value, int least, int most) {
    if (value < least || value > most) {
      throw new InputException(
          option + " must be from " + least + " to " + most + ", not " + value);
    }
    return value;
  }

  /** An option that was given, checked; or else a default. */
  static int or(int otherwise, String option, @Nullable Integer value, int least, int most) {
    return value == null ? otherwise : check(option, value, least, most);
  }
}

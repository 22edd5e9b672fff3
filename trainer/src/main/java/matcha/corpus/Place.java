package matcha.corpus;

import matcha.support.InputException;

/** Where a record starts. */
public record Place(String source, long line) {
  /** An error at this place. */
  public InputException fault(String cause) {
    return InputException.at(source, line, cause);
  }

  @Override
  public String toString() {
    return source + ", line " + line;
  }
}

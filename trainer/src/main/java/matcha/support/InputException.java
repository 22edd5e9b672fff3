package matcha.support;

/** Something that the user can mend. The message is shown as it is, without a stack trace. */
public final class InputException extends RuntimeException {
  public InputException(String message) {
    super(message);
  }

  /** A fault at a line of a file. */
  public static InputException at(Object file, long line, String cause) {
    return new InputException(file + ", line " + line + ": " + cause);
  }
}

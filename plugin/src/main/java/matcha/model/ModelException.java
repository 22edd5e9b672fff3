package matcha.model;

import java.io.IOException;
import java.nio.file.Path;

/** A model file cannot be used. The message names the file and the cause. */
public final class ModelException extends IOException {
  ModelException(Path file, String cause) {
    super(file + ": " + cause);
  }
}

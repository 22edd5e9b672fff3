package matcha.corpus;

import java.util.List;
import java.util.Map;
import matcha.support.InputException;
import org.apache.commons.io.FilenameUtils;

/**
 * Where a record starts.
 *
 * @param id the record's {@code id} or {@code _id}, or empty
 */
public record Place(String source, long line, String id) {
  public Place(String source, long line) {
    this(source, line, "");
  }

  /** An error at this place. */
  public InputException fault(String cause) {
    return InputException.at(source, line, cause);
  }

  /** The same place, with the id that a record has. */
  public Place of(Map<String, List<String>> record) {
    return new Place(
        source,
        line,
        RecordText.value(record, "_id").or(() -> RecordText.value(record, "id")).orElse(""));
  }

  @Override
  public String toString() {
    return source + ", line " + line;
  }

  /** The file's own name and the line. */
  public String brief() {
    return FilenameUtils.getName(source) + ":" + line;
  }
}

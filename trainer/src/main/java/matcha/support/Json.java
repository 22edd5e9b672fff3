package matcha.support;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.ObjectMapper;

/** The one JSON mapper, with the stated limits. */
public final class Json {
  /** The deepest nesting of arrays and objects. */
  public static final int MAX_DEPTH = 100;

  public static final ObjectMapper MAPPER =
      new ObjectMapper(
          JsonFactory.builder()
              .streamReadConstraints(
                  StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
              .build());

  private Json() {}

  /** A value on one line. */
  public static String line(Object value) {
    return MAPPER.valueToTree(value).toString();
  }

  /** A parser's complaint, as a message that names the place. */
  public static InputException fault(Object file, JsonParser parser, JsonProcessingException e) {
    return InputException.at(
        file,
        parser.currentLocation().getLineNr(),
        "this is not valid JSON: "
            + e.getOriginalMessage()
                .replaceAll("(?s) ?\\(?(start marker|for \\w+ starting) at.*|, from `.*`", ""));
  }
}

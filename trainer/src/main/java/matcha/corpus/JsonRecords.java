package matcha.corpus;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import matcha.support.Json;
import matcha.support.TextFile;

/** Streams the records of JSON Lines, a JSON array or a Solr response. */
public final class JsonRecords {
  private JsonRecords() {}

  /** Receives each record. */
  public interface Handler {
    void accept(JsonNode record, Place place) throws IOException;
  }

  public static void read(TextFile in, Handler handler) throws IOException {
    in.startRecord();
    JsonParser parser = Json.MAPPER.createParser(in);
    try (parser) {
      while (parser.nextToken() != null) {
        value(parser, in, handler);
      }
    } catch (JsonProcessingException e) {
      throw Json.fault(in, parser, e);
    }
  }

  /** Hands over the records of the value at the parser. */
  private static void value(JsonParser parser, TextFile in, Handler handler) throws IOException {
    in.startRecord();
    Place place = new Place(in.toString(), parser.currentTokenLocation().getLineNr());
    if (parser.currentToken() == JsonToken.START_ARRAY) {
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        value(parser, in, handler);
      }
    } else if (parser.currentToken() == JsonToken.START_OBJECT) {
      ObjectNode record = Json.MAPPER.createObjectNode();
      boolean envelope = false;
      for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
        JsonToken token = parser.nextToken();
        if ((key.equals("response")
                && token == JsonToken.START_OBJECT
                && record.has("responseHeader"))
            || (key.equals("docs") && token == JsonToken.START_ARRAY && record.has("numFound"))) {
          value(parser, in, handler);
          envelope = true;
        } else {
          JsonNode child = parser.readValueAsTree();
          record.set(key, child);
        }
      }
      if (!envelope) {
        JsonNode docs = record.path("response").path("docs");
        for (JsonNode each : docs.isArray() ? docs : List.<JsonNode>of(record)) {
          handler.accept(each, place);
        }
      }
    } else {
      throw place.fault("a record must be a JSON object, and this is '" + parser.getText() + "'");
    }
  }

  /**
   * A record's values by field. A nested field is named with dots, and also counts for its parent.
   */
  public static Map<String, List<String>> fields(JsonNode record) {
    Map<String, List<String>> fields = new LinkedHashMap<>();
    record
        .properties()
        .forEach(field -> collect(List.of(field.getKey()), field.getValue(), fields));
    return fields;
  }

  /**
   * Adds the values in a node to its own field, which is the last of the names, and to those above.
   */
  private static void collect(List<String> names, JsonNode node, Map<String, List<String>> fields) {
    String own = names.get(names.size() - 1);
    fields.computeIfAbsent(own, name -> new ArrayList<>());
    if (node.isObject()) {
      node.properties()
          .forEach(
              child ->
                  collect(
                      Stream.concat(names.stream(), Stream.of(own + "." + child.getKey())).toList(),
                      child.getValue(),
                      fields));
    } else if (node.isArray()) {
      node.forEach(child -> collect(names, child, fields));
    } else if (!node.isNull()) {
      names.forEach(name -> requireNonNull(fields.get(name)).add(node.asText()));
    }
  }
}

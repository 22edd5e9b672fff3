package matcha.corpus;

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
import matcha.support.Json;
import matcha.support.TextFile;

/** Streams the records of JSON Lines, a JSON array or a Solr response. */
public final class JsonRecords {
  /** The key of the nameless child documents in Solr's format. */
  private static final String CHILDREN = "_childDocuments_";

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
          withChildren(each, place, handler);
        }
      }
    } else {
      throw place.fault("a record must be a JSON object, and this is '" + parser.getText() + "'");
    }
  }

  /** Each child is a document of its own, as it is in Solr. */
  private static void withChildren(JsonNode record, Place place, Handler handler)
      throws IOException {
    JsonNode children = record instanceof ObjectNode parent ? parent.remove(CHILDREN) : null;
    handler.accept(record, place);
    if (children != null && children.isContainerNode()) {
      for (JsonNode child : children.isArray() ? children : List.<JsonNode>of(children)) {
        withChildren(child, place, handler);
      }
    }
  }

  /** A record's values by field. A nested field is named with dots. */
  public static Map<String, List<String>> fields(JsonNode record) {
    Map<String, List<String>> fields = new LinkedHashMap<>();
    record.properties().forEach(field -> collect(field.getKey(), field.getValue(), fields));
    return fields;
  }

  private static void collect(String name, JsonNode node, Map<String, List<String>> fields) {
    if (node.isNull() || (node.isContainerNode() && node.isEmpty())) {
      fields.computeIfAbsent(name, key -> new ArrayList<>());
    } else if (node.isObject()) {
      node.properties()
          .forEach(child -> collect(name + "." + child.getKey(), child.getValue(), fields));
    } else if (node.isArray()) {
      node.forEach(child -> collect(name, child, fields));
    } else {
      fields.computeIfAbsent(name, key -> new ArrayList<>()).add(node.asText());
    }
  }
}

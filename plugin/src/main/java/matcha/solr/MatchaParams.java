package matcha.solr;

import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import matcha.expand.Settings;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.schema.IndexSchema;

/**
 * A request's {@code matcha.*} parameters, checked.
 *
 * @param explain whether the response tells what was added
 * @param model a configured name, never a path
 * @param fields the fields to expand, or none for all
 */
record MatchaParams(
    boolean enabled,
    boolean status,
    boolean explain,
    String model,
    Set<String> fields,
    Settings settings) {
  /** How a coordinator tells its shards which model it has. */
  static final String COORDINATOR_MODEL = "matchaModelId";

  private static final String PREFIX = "matcha.";
  private static final List<String> OTHERS = List.of("status", "explain", "model", "fields");

  static MatchaParams read(SolrParams params, IndexSchema schema, Set<String> models) {
    Settings settings = Settings.DEFAULT;
    for (Iterator<String> names = params.getParameterNamesIterator(); names.hasNext(); ) {
      String name = names.next();
      if (name.startsWith(PREFIX) && !OTHERS.contains(name.substring(PREFIX.length()))) {
        Settings before = settings;
        settings =
            value(
                params, name, before, value -> before.with(name.substring(PREFIX.length()), value));
      }
    }
    String model =
        value(
            params,
            PREFIX + "model",
            models.isEmpty() || models.contains("default") ? "default" : models.iterator().next(),
            name -> {
              require(
                  models.isEmpty() || models.contains(name),
                  "the configured models are " + String.join(", ", models));
              return name;
            });
    Set<String> fields =
        value(
            params,
            PREFIX + "fields",
            Set.of(),
            list -> {
              Set<String> names =
                  Pattern.compile("[,\\s]+")
                      .splitAsStream(list)
                      .filter(name -> !name.isEmpty())
                      .collect(Collectors.toSet());
              names.forEach(
                  name ->
                      require(
                          schema.getFieldOrNull(name) != null, "the schema has no field " + name));
              return names;
            });
    return new MatchaParams(
        value(params, "matcha", true, Settings::flag),
        value(params, PREFIX + "status", false, Settings::flag),
        value(params, PREFIX + "explain", false, Settings::flag) || isDebugging(params),
        model,
        fields,
        settings);
  }

  private static <T> T value(
      SolrParams params, String name, T otherwise, Function<String, T> parser) {
    String value = params.get(name);
    try {
      return value == null ? otherwise : parser.apply(value.strip());
    } catch (IllegalArgumentException e) {
      throw new SolrException(
          SolrException.ErrorCode.BAD_REQUEST, name + "=" + value + " is wrong: " + e.getMessage());
    }
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalArgumentException(otherwise);
    }
  }

  private static boolean isDebugging(SolrParams params) {
    String[] kinds = params.getParams(CommonParams.DEBUG);
    return params.getBool(CommonParams.DEBUG_QUERY, false)
        || (kinds != null
            && Stream.of(kinds).anyMatch(List.of("true", "all", CommonParams.QUERY)::contains));
  }
}

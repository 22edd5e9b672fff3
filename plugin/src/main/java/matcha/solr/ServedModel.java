package matcha.solr;

import java.io.Closeable;
import java.io.IOException;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import matcha.expand.Expander;
import matcha.expand.Expansion;
import matcha.expand.Rules;
import matcha.model.Model;
import org.apache.lucene.util.IOUtils;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A configured model in one core, with its rules and its counters. */
final class ServedModel implements Closeable {
  private static final Logger LOG = LoggerFactory.getLogger(ServedModel.class);

  private final String name;
  private final Loaded<Model> model;
  private final Loaded<Rules> rules;
  private final String loaded = Instant.now().toString();
  private final LongAdder queries = new LongAdder();
  private final LongAdder expanded = new LongAdder();
  private final LongAdder nanos = new LongAdder();
  private final AtomicLong mismatches = new AtomicLong();

  ServedModel(String name, Loaded<Model> model, Loaded<Rules> rules) {
    this.name = name;
    this.model = model;
    this.rules = rules;
    if (!error().isEmpty()) {
      LOG.error("Matcha: {}", error());
    }
  }

  /** Null if the model is lacking, or the rules, which may forbid what it would add. */
  @Nullable Expander expander() {
    return model.value == null || rules.value == null
        ? null
        : new Expander(model.value, rules.value);
  }

  /** What could not be loaded, and what serves in its place; or nothing. */
  String error() {
    if (model.error.isEmpty() && rules.error.isEmpty()) {
      return "";
    }
    return (model.error
            + (model.error.isEmpty() || rules.error.isEmpty() ? "" : ". ")
            + rules.error)
        + (expander() == null
            ? MatchaQParserPlugin.AS_EDISMAX
            : ". What was loaded before still serves.");
  }

  String id() {
    return model.value == null ? "" : model.value.id();
  }

  void count(Expansion expansion, long elapsedNanos) {
    queries.increment();
    expanded.add(
        expansion.terms().stream().anyMatch(term -> !term.substitutes().isEmpty()) ? 1 : 0);
    nanos.add(elapsedNanos);
  }

  /**
   * Notes a coordinator with another model. That is no error: it happens in every rolling reload.
   */
  void compare(@Nullable String coordinatorId) {
    if (coordinatorId != null
        && coordinatorId.matches("\\p{XDigit}{8}")
        && !coordinatorId.equals(id())
        && Long.bitCount(mismatches.incrementAndGet()) == 1) {
      LOG.warn(
          "Nodes hold different Matcha models: '{}' is {} here and {} on the coordinator ({} requests so far). Install the same file on every node and reload.",
          name,
          id(),
          coordinatorId,
          mismatches.get());
    }
  }

  Map<String, Object> status() {
    Map<String, Object> status = new LinkedHashMap<>();
    status.put("name", name);
    if (!error().isEmpty()) {
      status.put("error", error());
    }
    if (model.value != null) {
      status.put("id", id());
      status.put("language", model.value.info().language().code());
      status.put("bytes", model.value.size());
    }
    status.put("rules", rules.value == null ? 0 : rules.value.size());
    status.put("loaded", loaded);
    status.put("queries", queries.sum());
    status.put("expanded", expanded.sum());
    status.put("meanMicros", nanos.sum() / 1000 / Math.max(1, queries.sum()));
    status.put("modelMismatches", mismatches.get());
    return status;
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(model::close, rules::close);
  }
}

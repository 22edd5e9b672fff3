package matcha.solr;

import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import matcha.expand.Expander;
import matcha.expand.Expansion;
import matcha.expand.Rules;
import matcha.model.Model;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A configured model in one core, with its counters. */
final class LoadedModel {
  private static final Logger LOG = LoggerFactory.getLogger(LoadedModel.class);

  private final String name;
  private final Expander expander;
  private final int rules;
  private final String loaded = Instant.now().toString();
  private final LongAdder queries = new LongAdder();
  private final LongAdder expanded = new LongAdder();
  private final LongAdder nanos = new LongAdder();
  private final AtomicLong mismatches = new AtomicLong();

  LoadedModel(String name, Model model, Rules rules) {
    this.name = name;
    this.expander = new Expander(model, rules);
    this.rules = rules.size();
  }

  Expander expander() {
    return expander;
  }

  String id() {
    return expander.model().id();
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
    status.put("id", id());
    status.put("language", expander.model().info().language().code());
    status.put("bytes", expander.model().size());
    status.put("rules", rules);
    status.put("loaded", loaded);
    status.put("queries", queries.sum());
    status.put("expanded", expanded.sum());
    status.put("meanMicros", nanos.sum() / 1000 / Math.max(1, queries.sum()));
    status.put("modelMismatches", mismatches.get());
    return status;
  }
}

package matcha.solr;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import matcha.expand.Expander;
import matcha.expand.Rules;
import matcha.model.Model;
import org.apache.lucene.util.IOUtils;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A configured model in one core, with its rules and its counters. */
final class ServedModel implements Closeable {
  private static final Logger LOG = LoggerFactory.getLogger(ServedModel.class);

  /** Those of all open cores. */
  private static final Set<ServedModel> OPEN = ConcurrentHashMap.newKeySet();

  private final String name;
  private final Supplier<Edition> loader;

  /** A reload must not let go of a model that a query is about to read. */
  private final ReadWriteLock swap = new ReentrantReadWriteLock();

  private volatile Edition edition;
  private final Counters counters = new Counters();
  private final AtomicLong mismatches = new AtomicLong();

  /** What was loaded, and when. */
  record Edition(Loaded<Model> model, Loaded<Rules> rules, Instant time) {
    /** False if the model is lacking, or the rules, which may forbid what it would add. */
    boolean canExpand() {
      return model.value != null && rules.value != null;
    }

    void close() throws IOException {
      IOUtils.close(model::close, rules::close);
    }
  }

  ServedModel(String name, Supplier<Edition> loader) {
    this.name = name;
    this.loader = loader;
    edition = loader.get();
    logError();
    OPEN.add(this);
  }

  private void logError() {
    if (!error().isEmpty()) {
      LOG.error("Matcha: {}", error());
    }
  }

  /** Loads the files of every open core again, since cores share them. */
  static void reloadAll() throws IOException {
    for (ServedModel served : OPEN) {
      served.reload();
    }
  }

  private synchronized void reload() throws IOException {
    if (OPEN.contains(this)) {
      Edition old = edition;
      Edition fresh = loader.get();
      swap.writeLock().lock();
      try {
        edition = fresh;
      } finally {
        swap.writeLock().unlock();
      }
      old.close();
      logError();
    }
  }

  /** Once true, always true: a reload that fails keeps what was loaded. */
  boolean canExpand() {
    return edition.canExpand();
  }

  /** Does some work with one model and one set of rules. */
  <T> T serve(Function<Expander, T> work) {
    swap.readLock().lock();
    try {
      return work.apply(
          new Expander(requireNonNull(edition.model.value), requireNonNull(edition.rules.value)));
    } finally {
      swap.readLock().unlock();
    }
  }

  /** What could not be loaded, and what serves in its place; or nothing. */
  String error() {
    Edition now = edition;
    if (now.model.error.isEmpty() && now.rules.error.isEmpty()) {
      return "";
    }
    return Stream.of(now.model.error, now.rules.error)
            .filter(error -> !error.isEmpty())
            .collect(Collectors.joining(". "))
        + (now.canExpand()
            ? ". What was loaded before still serves."
            : MatchaQParserPlugin.AS_EDISMAX);
  }

  String id() {
    Model model = edition.model.value;
    return model == null ? "" : model.id();
  }

  Counters counters() {
    return counters;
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
    Edition now = edition;
    Map<String, Object> status = new LinkedHashMap<>();
    status.put("name", name);
    if (!error().isEmpty()) {
      status.put("error", error());
    }
    if (now.model.value != null) {
      status.put("id", now.model.value.id());
      status.put("language", now.model.value.info().language().code());
      status.put("bytes", now.model.value.size());
    }
    status.put("rules", now.rules.value == null ? 0 : now.rules.value.size());
    status.put("loaded", now.time.toString());
    status.putAll(counters.toMap());
    status.put("modelMismatches", mismatches.get());
    return status;
  }

  @Override
  public synchronized void close() throws IOException {
    OPEN.remove(this);
    edition.close();
  }
}

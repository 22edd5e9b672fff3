package matcha.solr;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.LongAccumulator;
import java.util.concurrent.atomic.LongAdder;
import matcha.expand.Expansion;

/** How often one core's queries are expanded, by which reason, and at what cost. */
final class Counters {
  private final LongAdder queries = new LongAdder();
  private final LongAdder expanded = new LongAdder();
  private final LongAdder reordered = new LongAdder();
  private final LongAdder nanos = new LongAdder();
  private final LongAccumulator slowest = new LongAccumulator(Math::max, 0);
  private final Map<String, LongAdder> byReason = new ConcurrentSkipListMap<>();

  /** Counts a query, and says the same in the request's line of the log. That names no word. */
  void count(Expansion expansion, long elapsedNanos) {
    Map<String, Integer> reasons = new TreeMap<>();
    expansion
        .terms()
        .forEach(
            term ->
                term.substitutes()
                    .forEach(found -> reasons.merge(found.reason(), 1, Integer::sum)));
    queries.increment();
    expanded.add(reasons.isEmpty() ? 0 : 1);
    reordered.add(expansion.related().isEmpty() ? 0 : 1);
    nanos.add(elapsedNanos);
    slowest.accumulate(elapsedNanos);
    StringJoiner line = new StringJoiner(",");
    reasons.forEach(
        (reason, count) -> {
          byReason.computeIfAbsent(reason, key -> new LongAdder()).increment();
          line.add(reason + ":" + count);
        });
    Responses.log(
        line.add("related:" + expansion.related().size())
            .add("micros:" + elapsedNanos / 1000)
            .toString());
  }

  Map<String, Object> toMap() {
    Map<String, Long> reasons = new LinkedHashMap<>();
    byReason.forEach((reason, count) -> reasons.put(reason, count.sum()));
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("queries", queries.sum());
    map.put("expanded", expanded.sum());
    map.put("reasons", reasons);
    map.put("reordered", reordered.sum());
    map.put("meanMicros", nanos.sum() / 1000 / Math.max(1, queries.sum()));
    map.put("maxMicros", slowest.get() / 1000);
    return map;
  }
}

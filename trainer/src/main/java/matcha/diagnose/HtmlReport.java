package matcha.diagnose;

import com.github.mustachejava.DefaultMustacheFactory;
import java.io.IOException;
import java.io.Writer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import matcha.support.Report;
import matcha.support.Target;

/** Writes a diagnosis as one self-contained page. The template escapes every value. */
public final class HtmlReport {
  /** Recognises an earlier report. */
  public static final Target.Recogniser EARLIER =
      Target.startingWith("<!doctype html>\n(.*\n){4}<title>Matcha diagnosis of ");

  /** The lists of queries, and their headings. */
  private static final List<Map.Entry<String, String>> SEARCHES =
      List.of(
          Map.entry("flooded", "Flooded: over three times the plain hits, plus ten"),
          Map.entry("changed", "Changed from the old model"),
          Map.entry("rescued", "Rescued from no hits"));

  private HtmlReport() {}

  public static void write(Diagnosis diagnosis, Writer out) throws IOException {
    Map<String, Object> page =
        new HashMap<>(
            Map.of(
                "name",
                diagnosis.name(),
                "verdict",
                diagnosis.verdict(),
                "summary",
                diagnosis.summary(),
                "neighbourWords",
                NeighbourRanks.WORDS,
                "maxPairs",
                Distributions.MAX_PAIRS));
    diagnosis
        .report()
        .extras()
        .forEach(
            (name, rows) -> {
              if (!rows.isEmpty()) {
                page.put(name, table(rows, "rule"));
              }
            });
    page.put(
        "rules",
        diagnosis.table("risks").stream()
            .map(row -> String.valueOf(row.get("rule")))
            .collect(Collectors.joining("\n")));
    page.putAll(diagnosis.charts());
    page.put(
        "figures",
        Stream.of(Metric.values())
            .filter(metric -> diagnosis.charts().containsKey(metric.key))
            .map(
                metric ->
                    Map.of(
                        "title",
                        metric.title,
                        "image",
                        diagnosis.charts().getOrDefault(metric.key, ""),
                        "effects",
                        table(
                            diagnosis.report().rows().stream()
                                .filter(row -> metric.key.equals(row.get("metric")))
                                .toList(),
                            "metric")))
            .toList());
    page.put(
        "searches",
        SEARCHES.stream()
            .filter(kind -> !diagnosis.table(kind.getKey()).isEmpty())
            .map(kind -> Map.of("heading", kind.getValue(), "rows", diagnosis.table(kind.getKey())))
            .toList());
    new DefaultMustacheFactory("matcha/diagnose")
        .compile("report.mustache")
        .execute(out, page)
        .flush();
  }

  private static Map<String, Object> table(List<Map<String, Object>> rows, String hidden) {
    List<String> columns =
        rows.get(0).keySet().stream().filter(column -> !column.equals(hidden)).toList();
    return Map.of(
        "columns",
        columns,
        "lines",
        rows.stream()
            .map(
                row ->
                    Map.of(
                        "cells",
                        columns.stream()
                            .map(column -> Report.cell(row.getOrDefault(column, "")))
                            .toList()))
            .toList());
  }
}

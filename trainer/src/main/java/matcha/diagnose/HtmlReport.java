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

  private HtmlReport() {}

  public static void write(Diagnosis diagnosis, Writer out) throws IOException {
    Map<String, Object> page =
        new HashMap<>(
            Map.of(
                "name",
                diagnosis.name(),
                "passed",
                diagnosis.passed(),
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
    page.put(
        "figures",
        Stream.of(Metric.values())
            .map(
                metric ->
                    Map.of(
                        "title",
                        metric.title,
                        "image",
                        Charts.distribution(diagnosis.distributions(), metric),
                        "effects",
                        table(
                            diagnosis.report().rows().stream()
                                .filter(row -> metric.key.equals(row.get("metric")))
                                .toList(),
                            "metric")))
            .toList());
    page.put("rankChart", Charts.ranks(diagnosis.table("neighbours")));
    if (diagnosis.map() != null) {
      page.put("senseChart", Charts.senses(diagnosis.map()));
    }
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

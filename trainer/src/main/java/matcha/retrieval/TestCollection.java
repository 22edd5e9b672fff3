package matcha.retrieval;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import matcha.corpus.Corpus;
import matcha.corpus.JsonRecords;
import matcha.corpus.Place;
import matcha.corpus.RecordText;
import matcha.support.InputException;
import matcha.support.ScoredPair;
import matcha.support.TextFile;

/**
 * Documents, queries and judgments in the BEIR layout.
 *
 * @param documents the corpus file, read as it is needed
 * @param titlesOnly whether documents are cut to their titles
 */
public record TestCollection(Path documents, boolean titlesOnly, List<Topic> topics) {
  /**
   * A query, and the grade of each judged document.
   *
   * @param kind its {@code metadata.kind}, or empty
   */
  public record Topic(String id, String text, String kind, Map<String, Integer> grades) {}

  /** Receives each document. */
  public interface Handler {
    void accept(String id, String title, String text, Place place) throws IOException;
  }

  public static TestCollection read(Path folder, String split, boolean titlesOnly)
      throws IOException {
    Path documents = TextFile.require(folder, "corpus.jsonl");
    Path queries = TextFile.require(folder, "queries.jsonl");
    Path judgments = TextFile.require(folder.resolve("qrels"), split + ".tsv");
    Map<String, Map<String, Integer>> grades = judgments(judgments);

    List<Topic> topics = new ArrayList<>();
    try (TextFile in = TextFile.open(queries, UTF_8)) {
      JsonRecords.read(
          in,
          (record, place) -> {
            Map<String, Integer> judged = grades.remove(id(record, place));
            if (judged != null && !record.path("text").isTextual()) {
              throw place.fault("the query has no 'text'");
            }
            if (judged != null) {
              topics.add(
                  new Topic(
                      id(record, place),
                      record.path("text").asText(),
                      record.at("/metadata/kind").asText(),
                      judged));
            }
          });
    }
    grades.values().removeIf(judged -> judged.values().stream().noneMatch(grade -> grade > 0));
    if (!grades.isEmpty()) {
      throw new InputException(
          judgments
              + ": query '"
              + grades.keySet().iterator().next()
              + "' is judged, but "
              + queries
              + " lacks it");
    }
    if (topics.stream()
        .flatMap(topic -> topic.grades().values().stream())
        .noneMatch(grade -> grade > 0)) {
      throw new InputException(judgments + ": no query has a relevant document");
    }
    return new TestCollection(documents, titlesOnly, topics);
  }

  /** Reads BEIR's three columns or TREC's four, with or without a header. */
  static Map<String, Map<String, Integer>> judgments(Path file) throws IOException {
    Map<String, Map<String, Integer>> grades = new LinkedHashMap<>();
    for (ScoredPair row : ScoredPair.read(file, "a query id, a document id and a score")) {
      if (row.score() != (int) row.score()) {
        throw new InputException(
            file
                + ": the score "
                + row.score()
                + " of query "
                + row.first()
                + " is not a whole number");
      }
      grades
          .computeIfAbsent(row.first(), query -> new HashMap<>())
          .put(row.second(), (int) row.score());
    }
    return grades;
  }

  private static String id(JsonNode record, Place place) {
    String id = record.path(record.has("_id") ? "_id" : "id").asText().strip();
    if (id.isEmpty()) {
      throw place.fault("the record has no '_id'");
    }
    return id;
  }

  public void forEach(Handler handler) throws IOException {
    try (TextFile in = TextFile.open(documents, UTF_8)) {
      JsonRecords.read(
          in,
          (record, place) -> {
            Map<String, List<String>> fields = JsonRecords.fields(record);
            handler.accept(
                id(record, place),
                RecordText.text(fields, List.of("title")),
                titlesOnly ? "" : RecordText.text(fields, List.of("text")),
                place.of(fields));
          });
    }
  }

  /** The documents, to train on. */
  public Corpus corpus() {
    return new Corpus(
        List.of(
            sink -> forEach((id, title, text, place) -> sink.accept(title + "\n" + text, place))));
  }
}

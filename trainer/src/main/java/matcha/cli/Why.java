package matcha.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import matcha.expand.Expansion;
import matcha.expand.Inquiry;
import matcha.expand.Verdict;
import matcha.model.ModelFormat;
import matcha.model.ModelView;
import matcha.model.WordFacts;
import matcha.support.Json;
import matcha.support.Report;
import matcha.text.NormalizedText;
import matcha.text.Pos;

/**
 * The answer to {@code suggest --why}: what was weighed for one candidate, or for one typed word.
 */
record Why(ModelView model, List<Inquiry> inquiries, Expansion expansion, String asked) {
  private static final int SENSES_SHOWN = 5;
  private static final int CANDIDATES_SHOWN = 20;
  private static final int SIGNALS_A_LINE = 4;

  /** One entry for each typed word that the asked word is, or is a candidate for. */
  List<Map<String, Object>> toMaps() {
    List<Map<String, Object>> entries = new ArrayList<>();
    String word = lemma();
    for (Inquiry inquiry : inquiries) {
      boolean typed = NormalizedText.fold(inquiry.typed()).equals(NormalizedText.fold(asked));
      List<Map<String, Object>> verdicts =
          inquiry.verdicts().stream()
              .filter(verdict -> typed || verdict.word().equals(word))
              .limit(CANDIDATES_SHOWN)
              .map(verdict -> toMap(inquiry, verdict, !typed))
              .toList();
      if (typed || !verdicts.isEmpty()) {
        List<Map<String, Object>> senses =
            inquiry.senses().stream()
                .limit(SENSES_SHOWN)
                .map(
                    sense ->
                        Report.row("sense", sense.getKey(), "chance", rounded(sense.getValue())))
                .toList();
        entries.add(Report.row("typed", inquiry.typed(), "senses", senses, "candidates", verdicts));
      }
    }
    return entries;
  }

  private String lemma() {
    String folded = NormalizedText.fold(asked);
    int word =
        model.lemma(folded) != ModelFormat.NONE
            ? model.lemma(folded)
            : model.find(folded, Pos.NOUN);
    return word == ModelFormat.NONE ? folded : model.word(word);
  }

  private Map<String, Object> toMap(Inquiry inquiry, Verdict verdict, boolean withEvidence) {
    boolean added =
        expansion.terms().stream()
            .filter(term -> term.word().equals(inquiry.typed()))
            .flatMap(term -> term.substitutes().stream())
            .anyMatch(addition -> addition.word().equals(verdict.word()));
    String outcome =
        added
            ? "added"
            : !verdict.veto().isEmpty()
                ? "vetoed: " + verdict.veto()
                : verdict.admits()
                    ? "not added: it was typed, or others are likelier"
                    : "not sure enough";
    Map<String, Object> map =
        Report.row(
            "word",
            verdict.word(),
            "reason",
            verdict.evidence().candidate().relation().label(),
            "chance",
            rounded(verdict.chance()),
            "needed",
            rounded(verdict.needed()),
            "verdict",
            outcome);
    if (withEvidence) {
      map.put("evidence", verdict.evidence().named());
    }
    return map;
  }

  private static double rounded(float value) {
    return Math.round(100 * value) / 100.0;
  }

  List<String> lines() {
    List<String> lines = new ArrayList<>();
    for (JsonNode entry : Json.MAPPER.<JsonNode>valueToTree(toMaps())) {
      lines.add("");
      lines.add(
          entry.get("typed").asText()
              + " means: "
              + Streams.stream(entry.get("senses"))
                  .map(sense -> sense.get("sense").asText() + " " + sense.get("chance"))
                  .collect(Collectors.joining(", ")));
      for (JsonNode found : entry.get("candidates")) {
        lines.add(
            String.format(
                Locale.ROOT,
                "  %s (%s): chance %s, needs %s; %s",
                found.get("word").asText(),
                found.get("reason").asText(),
                found.get("chance"),
                found.get("needed"),
                found.get("verdict").asText()));
        List<String> signals =
            found.path("evidence").properties().stream()
                .map(
                    signal ->
                        String.format(Locale.ROOT, "%6s %-23s", signal.getValue(), signal.getKey()))
                .toList();
        Lists.partition(signals, SIGNALS_A_LINE)
            .forEach(some -> lines.add("    " + String.join("", some).stripTrailing()));
      }
    }
    return lines.isEmpty() ? List.of("", asked + " is no candidate: " + whyNoCandidate()) : lines;
  }

  private String whyNoCandidate() {
    int word = model.lemma(lemma());
    if (word == ModelFormat.NONE || word >= model.size()) {
      return "the corpus lacks it, or has it too seldom";
    }
    return model.facts(word).is(WordFacts.OFFERED)
        ? "no dictionary, spelling or near vector links it to a word that may be expanded here"
        : "it is offensive, an identifier, or in too few different documents";
  }
}

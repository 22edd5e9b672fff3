package matcha.expand;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import matcha.model.Api;

/**
 * What to add to one query, and why.
 *
 * @param terms each typed content word, and each multi-word term that has substitutes
 * @param related words that reorder hits but add none, the strongest first
 * @param minor typed function words, which count for less in a long query
 */
@Api
public record Expansion(List<Term> terms, List<Addition> related, List<Term> minor) {
  static final String NO_SUBSTITUTE = "no safe substitute";
  static final String QUOTED = "quoted";
  static final String PROTECTED = "protected by a rule";

  /**
   * A typed word or term.
   *
   * @param word as typed
   * @param start where it starts in the {@link QueryText}
   * @param end where it ends
   * @param weight its own weight
   * @param context the typed words that chose its sense
   * @param substitutes what may stand in for it, the strongest first
   * @param note why there are none, or empty
   */
  public record Term(
      String word,
      int start,
      int end,
      float weight,
      List<String> context,
      List<Addition> substitutes,
      String note) {
    /** The washer of "dish washer" is no word of its own, nor is the ちゃ of まっちゃ. */
    boolean isPartOf(Term whole) {
      return whole.start <= start && end <= whole.end && word.length() < whole.word.length();
    }

    Term weighted(float fitted) {
      return new Term(word, start, end, fitted, context, substitutes, note);
    }

    Map<String, Object> toMap() {
      Map<String, Object> map = new LinkedHashMap<>();
      map.put("word", word);
      if (weight != 1) {
        map.put("weight", weight);
      }
      map.put("context", context);
      map.put("substitutes", substitutes.stream().map(Addition::toMap).toList());
      if (!note.isEmpty()) {
        map.put("note", note);
      }
      return map;
    }

    @Override
    public String toString() {
      return word
          + (weight == 1 ? "" : "^" + weight)
          + (context.isEmpty() ? "" : " beside " + String.join(", ", context))
          + ": "
          + (substitutes.isEmpty() ? "none (" + note + ")" : list(substitutes));
    }
  }

  /**
   * An added word.
   *
   * @param word its lemma
   * @param weight above 0 and below 1
   * @param reason a {@link matcha.model.Relation}'s label, "rule", "topic" or "phrase"
   */
  public record Addition(String word, float weight, String reason) {

    private static final float MAX_WEIGHT = 0.95f;

    /** Rounds the weight, and keeps it below that of a typed word. */
    public Addition {
      weight = Math.round(Math.min(MAX_WEIGHT, weight) * 1000) / 1000f;
    }

    Map<String, Object> toMap() {
      Map<String, Object> map = new LinkedHashMap<>();
      map.put("word", word);
      map.put("weight", weight);
      map.put("reason", reason);
      return map;
    }

    @Override
    public String toString() {
      return word + " " + weight + (reason.equals("topic") ? "" : " (" + reason + ")");
    }
  }

  /** Every substitute and related word. */
  public Stream<Addition> additions() {
    return Stream.concat(
        terms.stream().flatMap(term -> term.substitutes().stream()), related.stream());
  }

  /** This expansion without the added words that must not be shown, and with no trace of them. */
  public Expansion showing(Predicate<String> shown) {
    List<Term> kept = new ArrayList<>();
    for (Term term : terms) {
      List<Addition> substitutes =
          term.substitutes().stream().filter(addition -> shown.test(addition.word())).toList();
      // That the model lacks a word, or has a term, tells of documents too.
      if (!substitutes.isEmpty() || terms.stream().noneMatch(part -> part.isPartOf(term))) {
        kept.add(
            new Term(
                term.word(),
                term.start(),
                term.end(),
                term.weight(),
                term.context(),
                substitutes,
                substitutes.isEmpty() && !List.of(QUOTED, PROTECTED).contains(term.note())
                    ? NO_SUBSTITUTE
                    : term.note()));
      }
    }
    return new Expansion(
        kept, related.stream().filter(addition -> shown.test(addition.word())).toList(), minor);
  }

  /** The object that {@code suggest --json} prints and Solr returns. */
  public Map<String, Object> toMap() {
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("terms", terms.stream().map(Term::toMap).toList());
    map.put("related", related.stream().map(Addition::toMap).toList());
    if (!minor.isEmpty()) {
      map.put("minor", minor.stream().map(Term::word).toList());
    }
    return map;
  }

  /** A line for each term, and one for the related words. */
  public List<String> lines() {
    List<String> lines =
        terms.stream().map(Term::toString).collect(Collectors.toCollection(ArrayList::new));
    if (!related.isEmpty()) {
      lines.add("related: " + list(related));
    }
    if (!minor.isEmpty()) {
      lines.add("minor: " + minor.stream().map(Term::word).collect(Collectors.joining(", ")));
    }
    return lines;
  }

  private static String list(List<Addition> additions) {
    return additions.stream().map(Addition::toString).collect(Collectors.joining(", "));
  }
}

package matcha.count;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import matcha.parse.Entry;
import matcha.text.Pos;
import matcha.text.Token;

/** A word or multi-word term of the vocabulary, with its counts. */
public final class Word {
  /** A word found in fewer different texts could betray one of them, and is never offered. */
  public static final int ENOUGH_TEXTS = 3;

  private static final Pattern IDENTIFIER =
      Pattern.compile(".*(\\d{5}|\\S{31}).*|(?=.*\\d)\\S{13,}|(\\D*\\d){7}.*");

  /** How it is shown and added to queries. */
  public String text;

  /** The words of a term; empty for a single word. */
  public final int[] parts;

  public long count;
  public int documents;

  /** Whether {@link #ENOUGH_TEXTS} documents hold it, in sentences that are not copies. */
  public boolean widespread;

  private final long[] byPos = new long[Pos.ALL.size()];
  private final long[] byShape = new long[Token.Shape.values().length];
  private final Map<String, Long> forms = new TreeMap<>();
  private long asName;

  Word(String text, int[] parts) {
    this.text = text;
    this.parts = parts;
  }

  void add(Entry entry, long times) {
    count += times;
    forms.merge(entry.form(), times, Long::sum);
    byPos[entry.pos().ordinal()] += times;
    byShape[entry.shape().ordinal()] += times;
    asName += entry.name() ? times : 0;
  }

  /** How the corpus writes it, the commonest form first. */
  public List<String> forms() {
    return forms.entrySet().stream()
        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
        .map(Map.Entry::getKey)
        .toList();
  }

  /** Whether it is common property, and no one's phone number, identifier or secret. */
  public boolean isCommon() {
    return widespread
        && isContent()
        && !isIdentifier(text)
        && (text.length() > 1 || Character.isIdeographic(text.charAt(0)));
  }

  /** Whether a text looks like a phone number, a serial number or a key. */
  public static boolean isIdentifier(String text) {
    return IDENTIFIER.matcher(text).matches();
  }

  public boolean isTerm() {
    return parts.length > 0;
  }

  public double share(Pos pos) {
    return (double) byPos[pos.ordinal()] / (double) Math.max(1, count);
  }

  public double share(Token.Shape shape) {
    return (double) byShape[shape.ordinal()] / (double) Math.max(1, count);
  }

  public boolean isContent() {
    return share(Pos.OTHER) < 0.5;
  }

  public Pos mainPos() {
    return Collections.max(Pos.ALL, Comparator.comparingDouble(this::share));
  }

  /** Whether it is mostly a name, an acronym or a code. */
  public boolean isName() {
    return (double) asName > 0.8 * (double) count || share(Token.Shape.CODE) > 0.5;
  }
}

package matcha.text;

/**
 * A greedy left-to-right English tagger.
 *
 * @param dictionary the tags seen with frequent words, as a table indexed by {@link #slot}: the low
 *     48 bits are tags and the rest is {@link #check}
 */
public record Tagger(long[] dictionary) {
  /** The length of the dictionary. */
  public static final int DICTIONARY_SIZE = 1 << 15;

  private static final long TAG_BITS = (1L << 48) - 1;

  /** Where a word stands in the dictionary. */
  public static int slot(String form) {
    return (form.hashCode() * 0x9E3779B1) >>> 17;
  }

  /** The bits that tell a word from the others of its slot. */
  public static long check(String form) {
    return (long) ((form.hashCode() * 0x85EBCA6B) >>> 16) << 48;
  }

  /** The tags that a word may take, as bits. */
  public long allowed(Token token) {
    long entry = dictionary[slot(token.form)];
    return entry != 0 && (entry & ~TAG_BITS) == check(token.form)
        ? entry & TAG_BITS
        : PennTags.OPEN;
  }

  /** Tags every word. */
  public void tag(Sentence sentence, Classifier classifier, Features features) {
    for (int i = 0; i < sentence.size(); i++) {
      long allowed = allowed(sentence.get(i));
      if (Long.bitCount(allowed) > 1) {
        describe(sentence, i, features);
      }
      PennTags.assign(sentence.get(i), classifier.best(features, allowed));
    }
  }

  /** The features of a word whose left neighbours are tagged. */
  public void describe(Sentence sentence, int i, Features features) {
    Token token = sentence.get(i);
    String form = token.form;
    int word = form.hashCode();
    int shape = token.shape.ordinal();
    int tag1 = i > 0 ? sentence.get(i - 1).tag : -1;
    int tag2 = i > 1 ? sentence.get(i - 2).tag : -1;
    int before = i > 0 ? sentence.get(i - 1).form.hashCode() : 0;
    Token next = i + 1 < sentence.size() ? sentence.get(i + 1) : null;
    int after = next == null ? 0 : next.form.hashCode();
    int afterTags = next == null ? 0 : Long.hashCode(allowed(next));
    features
        .clear()
        .add(word)
        .add(word, shape)
        .add(shape, tag1)
        .add(suffix(form, 1), shape)
        .add(suffix(form, 2), shape)
        .add(suffix(form, 3))
        .add(suffix(form, 4))
        .add(tag1, tag2)
        .add(tag1, word)
        .add(tag1, suffix(form, 2))
        .add(before)
        .add(after)
        .add(word, after)
        .add(afterTags, tag1)
        .add(afterTags, word)
        .add(next == null ? 0 : suffix(next.form, 2))
        .add(
            shape,
            next == null ? -1 : next.shape.ordinal(),
            i > 0 ? sentence.get(i - 1).shape.ordinal() : -1)
        .add(i > 1 ? sentence.get(i - 2).form.hashCode() : 0)
        .add(i + 2 < sentence.size() ? Long.hashCode(allowed(sentence.get(i + 2))) : 0);
  }

  private static int suffix(String form, int length) {
    int hash = 0;
    for (int i = Math.max(0, form.length() - length); i < form.length(); i++) {
      hash = hash * 131 + form.charAt(i);
    }
    return hash;
  }
}

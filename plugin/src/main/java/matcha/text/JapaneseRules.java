package matcha.text;

import java.util.stream.Stream;

/** Japanese has no plurals, its fields hold base forms, and any word may be typed as it is read. */
public record JapaneseRules(JapaneseWords words) implements WordRules {
  @Override
  public Stream<String> singulars(String form) {
    return Stream.empty();
  }

  @Override
  public Stream<String> plurals(String word) {
    return Stream.empty();
  }

  @Override
  public boolean standsFor(String form, String lemma, Pos pos) {
    return false;
  }

  @Override
  public boolean isConjugated(String form) {
    return false;
  }

  @Override
  public String key(String word) {
    return words.key(word);
  }

  @Override
  public boolean hasReadings() {
    return true;
  }
}

package matcha.text;

/** What the letters of two words say about them. */
public final class Spelling {
  private Spelling() {}

  /** Whether a short form starts as a long form does, and has its letters in the same order. */
  public static boolean abbreviates(String shortForm, String longForm) {
    int matched = 0;
    for (int i = 0; i < longForm.length() && matched < shortForm.length(); i++) {
      matched += longForm.charAt(i) == shortForm.charAt(matched) ? 1 : 0;
    }
    return matched == shortForm.length()
        && longForm.length() > matched
        && longForm.charAt(0) == shortForm.charAt(0);
  }

  /** Whether it also saves a third of the letters. */
  public static boolean isShortFor(String shortForm, String longForm) {
    return 3 * shortForm.length() <= 2 * longForm.length() && abbreviates(shortForm, longForm);
  }

  /** The first letter of each word of a term. */
  public static String initials(String term) {
    StringBuilder initials = new StringBuilder();
    for (int i = 0; i < term.length(); i++) {
      if (i == 0 || term.charAt(i - 1) == ' ' || term.charAt(i - 1) == '-') {
        initials.append(term.charAt(i));
      }
    }
    return initials.toString();
  }
}

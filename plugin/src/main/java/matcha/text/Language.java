package matcha.text;

import java.util.List;

/** The languages that Matcha reads. */
public enum Language {
  ENGLISH("en", " "),
  JAPANESE("ja", "");

  private final String code;
  private final String wordSeparator;

  Language(String code, String wordSeparator) {
    this.code = code;
    this.wordSeparator = wordSeparator;
  }

  /** The ISO 639-1 code. */
  public String code() {
    return code;
  }

  /** Writes words as one multi-word term. */
  public String join(List<String> words) {
    return String.join(wordSeparator, words).replace(" - ", "-");
  }

  /** The language with this ISO 639-1 code. */
  public static Language of(String code) {
    for (Language language : values()) {
      if (language.code.equals(code)) {
        return language;
      }
    }
    throw new IllegalArgumentException("'" + code + "' is not a supported language; use en or ja");
  }
}

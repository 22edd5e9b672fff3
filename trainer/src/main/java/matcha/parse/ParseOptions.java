package matcha.parse;

import java.nio.file.Path;
import matcha.text.Language;
import org.jspecify.annotations.Nullable;

/**
 * How to parse a corpus.
 *
 * @param language the language, or null to tell it from the text
 * @param teacherOnly whether CoreNLP parses all English text, not just a sample
 * @param sampleWords about how many words CoreNLP parses for the student, or 0 to suit the corpus
 * @param userDictionary a Kuromoji user dictionary, perhaps empty
 * @param keep a folder in which to keep the parses for another run, or null
 */
public record ParseOptions(
    @Nullable Language language,
    boolean teacherOnly,
    int sampleWords,
    String userDictionary,
    @Nullable Path keep) {
  public static final ParseOptions DEFAULT = new ParseOptions(null, false, 0, "", null);

  /** The same options, keeping parses in a folder. */
  public ParseOptions keepIn(@Nullable Path folder) {
    return new ParseOptions(language, teacherOnly, sampleWords, userDictionary, folder);
  }
}

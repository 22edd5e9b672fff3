package matcha.corpus;

import java.util.List;
import java.util.stream.Collectors;
import matcha.text.Sentence;

/** A tagged, parsed sentence and the lemma of each word. */
public record ParsedSentence(Sentence sentence, List<String> lemmas) {
  /** The words, between spaces. */
  public String text() {
    return sentence.tokens().stream().map(token -> token.form).collect(Collectors.joining(" "));
  }
}

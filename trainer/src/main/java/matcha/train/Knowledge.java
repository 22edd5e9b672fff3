package matcha.train;

import java.nio.file.Path;
import java.util.List;
import matcha.wordnet.Thesauri;

/**
 * What is known of words from outside the corpus.
 *
 * @param encoder {@link #BUILT_IN}, {@link #NONE}, or the folder of the user's own
 * @param clicks click logs
 */
public record Knowledge(Thesauri thesauri, String encoder, List<Path> clicks) {
  /** The encoder that ships, which knows only English. */
  public static final String BUILT_IN = "";

  public static final String NONE = "none";
  public static final Knowledge DEFAULT = new Knowledge(Thesauri.NONE, BUILT_IN, List.of());
}

package matcha.rank;

import java.util.List;
import matcha.model.Link;
import org.jspecify.annotations.Nullable;

/**
 * What surrounds a mention.
 *
 * @param linked its head, dependents and adjacent words, function words too
 * @param partners the words whose pairs with it give its sense
 * @param nearby the nearest content words
 * @param term the known term that it is a part of, or null
 * @param attached whether it is written together with another content word
 */
public record Context(
    Mention target,
    List<Linked> linked,
    List<Mention> partners,
    List<Mention> nearby,
    @Nullable Mention term,
    boolean attached) {
  /** A mention with nothing around it. */
  public static Context alone(Mention target) {
    return new Context(target, List.of(), List.of(), List.of(), null, false);
  }

  /** A neighbour and where it stands. */
  public record Linked(Mention neighbour, Link link) {}
}

package matcha.rank;

import java.util.List;
import matcha.model.Link;

/**
 * What surrounds a mention.
 *
 * @param linked its head, dependents and adjacent words, function words too
 * @param partners the words whose pairs with it give its sense
 * @param nearby the nearest content words
 * @param length the number of tokens in the whole text
 */
public record Context(
    Mention target, List<Linked> linked, List<Mention> partners, List<Mention> nearby, int length) {
  /** A mention with nothing around it. */
  public static Context alone(Mention target) {
    return new Context(target, List.of(), List.of(), List.of(), 1);
  }

  /** A neighbour and where it stands. */
  public record Linked(Mention neighbour, Link link) {}
}

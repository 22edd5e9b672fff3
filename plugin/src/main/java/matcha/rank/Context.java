package matcha.rank;

import java.util.List;
import matcha.model.Link;
import matcha.respell.Proposal;
import org.jspecify.annotations.Nullable;

/**
 * A mention, and what surrounds it.
 *
 * @param written how it is written, and how else it might be
 * @param linked its head, dependents and adjacent words, function words too
 * @param partners the words whose pairs with it give its sense
 * @param nearby the nearest content words
 * @param term the known term that it is a part of, or null
 */
public record Context(
    Mention target,
    Written written,
    List<Linked> linked,
    List<Mention> partners,
    List<Mention> nearby,
    @Nullable Mention term) {
  /** A neighbour and where it stands. */
  public record Linked(Mention neighbour, Link link) {}

  /**
   * How a mention is written.
   *
   * @param text folded
   * @param keyword whether it has a space or an end on each side
   * @param attached whether it is written together with another content word
   * @param modifier whether a content word follows it
   * @param modified whether one comes before it
   * @param functionWords the share of its tokens that are not content words
   */
  public record Written(
      String text,
      boolean keyword,
      boolean attached,
      boolean modifier,
      boolean modified,
      float functionWords,
      List<Proposal> proposals) {}
}

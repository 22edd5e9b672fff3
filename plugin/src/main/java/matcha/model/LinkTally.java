package matcha.model;

/** How often one word stood by another, in each {@link Link}. */
public final class LinkTally {
  /** The count for one more than each value; 0 stands for a link that was never seen. */
  private static final float[] COUNTS = new float[256];

  static {
    for (int value = 1; value < COUNTS.length; value++) {
      COUNTS[value] = ModelFormat.decodeCount(value - 1);
    }
  }

  private final int values;

  LinkTally(int values) {
    this.values = values;
  }

  /** Adds an entry of {@link WordField#LINKS} to a byte for each link. */
  static int with(int values, int entry) {
    return values | Math.min(255, ModelFormat.value(entry) + 1) << (8 * ModelFormat.kind(entry));
  }

  /** The count of one link. */
  public float count(Link link) {
    return COUNTS[values >>> (8 * link.ordinal()) & 0xFF];
  }

  /** The count of arcs, in either direction. */
  public float arcs() {
    return count(Link.HEAD) + count(Link.DEPENDENT);
  }
}

package matcha.model;

import java.util.List;
import org.apache.lucene.util.BitUtil;

/**
 * The direction of a weighted sum of unit vectors, made ready for many cosines.
 *
 * <p>Solr on Java 17 has no Vector API, so a long holds four values, in lanes of 16 bits. If
 * another holds four in reverse, the top lane of their product is a dot product. A cosine with a
 * sum of a few vectors is typically off by 0.001; above 1,024 dimensions, by ten times that.
 */
public final class Mix {
  private static final long EACH_LANE = 0x0001000100010001L;
  private static final long LOW_NIBBLES = 0xF * EACH_LANE;
  private static final long HIGH_BYTES = 0xFF00FF00FF00FF00L;
  private static final long HALF_BYTES = 0x80 * EACH_LANE;

  /** Adds 128 to each high byte, so that none is negative, and a half. */
  private static final long RAISE_AND_ROUND = 0x8080808080808080L;

  /** Flipping these bits adds 8 to each of a row's values, so that none is negative. */
  private static final long SIGNS = 0x8888888888888888L;

  /** The most for our values' root mean square, if four of their products are to fit a lane. */
  private static final int OWN_RMS = 44;

  /** That root mean square times the dimensions, if a whole product with a row is to fit a lane. */
  private static final int MAX_SPREAD = 30_000 / Row.MAX_RMS;

  private final List<Part> parts;
  private final int dimensions;

  /** Four longs for each long of a row: one for each nibble of its lanes, and in reverse. */
  private final long[] lanes;

  /** What {@link #SIGNS} adds to a product. */
  private final long bias;

  private final float scale;

  /** A unit vector and its weight, which is not negative. It may lack the last dimensions. */
  public record Part(Row row, float weight) {}

  /** Sums some parts, or none. */
  public Mix(int dimensions, List<Part> parts) {
    this.parts = parts;
    this.dimensions = dimensions;
    lanes = new long[4 * Row.longs(dimensions)];
    addParts(256 * Math.min(OWN_RMS, MAX_SPREAD / Math.max(1, dimensions)) / Row.MAX_RMS);
    long sum = 0;
    long square = 0;
    for (int i = 0; i < lanes.length; i++) {
      // Each value is rounded to its high byte, which reversing the bytes makes a low one.
      long rounded = (lanes[i] + RAISE_AND_ROUND) & HIGH_BYTES;
      lanes[i] = Long.reverseBytes(rounded) - HALF_BYTES;
      sum += lanes[i];
      square += topLane(lanes[i] * ((rounded >>> 8) - HALF_BYTES));
    }
    bias = 8 * EACH_LANE * sum;
    scale = square == 0 ? 0 : (float) (1 / Math.sqrt((double) square));
  }

  /** The direction of one vector. */
  public static Mix of(Row row) {
    return new Mix(row.dimensions(), List.of(new Part(row, 1)));
  }

  /** Adds the parts' values, under whole weights that come to {@code mass}. */
  private void addParts(int mass) {
    float total = Float.MIN_NORMAL;
    for (Part part : parts) {
      total += part.weight() * part.row().scale();
    }
    float sum = 0;
    int used = 0;
    for (Part part : parts) {
      sum += part.weight() * part.row().scale();
      int share = Math.round(sum / total * mass) - used;
      add(part.row(), share);
      used += share;
    }
  }

  private void add(Row row, int share) {
    long signs = 8L * share * EACH_LANE;
    for (int i = 0, end = Row.longs(row.dimensions()); i < end; i++) {
      long values = (long) BitUtil.VH_LE_LONG.get(row.bytes, 8 * i) ^ SIGNS;
      lanes[4 * i] += (values & LOW_NIBBLES) * share - signs;
      lanes[4 * i + 1] += (values >>> 4 & LOW_NIBBLES) * share - signs;
      lanes[4 * i + 2] += (values >>> 8 & LOW_NIBBLES) * share - signs;
      lanes[4 * i + 3] += (values >>> 12 & LOW_NIBBLES) * share - signs;
    }
  }

  /** Rounding undoes what the lanes below have carried or borrowed. */
  private static int topLane(long product) {
    return (int) ((product + (1L << 47)) >> 48);
  }

  /** The cosine with a vector of the same dimensions, at the start of an array. */
  float cosine(byte[] row) {
    long sum = 0;
    int longs = lanes.length >> 2;
    for (int i = 0; i < longs; i++) {
      long values = (long) BitUtil.VH_LE_LONG.get(row, 8 * i) ^ SIGNS;
      sum +=
          (values & LOW_NIBBLES) * lanes[4 * i]
              + (values >>> 4 & LOW_NIBBLES) * lanes[4 * i + 1]
              + (values >>> 8 & LOW_NIBBLES) * lanes[4 * i + 2]
              + (values >>> 12 & LOW_NIBBLES) * lanes[4 * i + 3];
    }
    return topLane(sum - bias) * scale * Row.scale(row, longs);
  }

  /** The cosine with another sum of the same dimensions. */
  public float cosine(Mix other) {
    int sum = 0;
    for (int i = 0; i < lanes.length; i++) {
      long forwards = Long.reverseBytes((other.lanes[i] + HALF_BYTES) << 8) - HALF_BYTES;
      sum += topLane(lanes[i] * forwards);
    }
    return sum * scale * other.scale;
  }

  /** The exact direction, as a unit vector or zeros. */
  public float[] unit() {
    float[] unit = new float[dimensions];
    parts.forEach(part -> part.row().addTo(unit, part.weight()));
    return Vectors.normalize(unit);
  }
}

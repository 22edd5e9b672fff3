package matcha.model;

import java.util.List;
import org.apache.lucene.util.BitUtil;

/**
 * The direction of a weighted sum of unit vectors, made ready for many cosines.
 *
 * <p>Solr on Java 17 has no Vector API, so a long holds four values, 16 bits apart. If another
 * holds four in reverse, the top 16 bits of their product are a dot product.A cosine with a sum of
 * a few learned vectors is typically off by 0.002, and with one of forty by 0.01.
 */
public final class Mix {
  private static final long EACH_LANE = 0x0001000100010001L;
  private static final long LOW_BYTES = 0xFF * EACH_LANE;

  private static final long SIGN_BITS = 0x80 * EACH_LANE;

  /** What the parts weigh together. A byte times this fits a lane. */
  private static final int MASS = 248;

  /** A byte less this many bits, times four bytes, fits a lane. */
  private static final int DROPPED = 1;

  private final List<Part> parts;
  private final int dimensions;

  /** The sum as a row's bytes. */
  private final byte[] bytes;

  /** For each eight of those, the even and the odd ones, reversed and less their low bits. */
  private final long[] lanes;

  private final float scale;

  /** A unit vector and its weight, which is not negative. It may lack the last dimensions. */
  public record Part(Row row, float weight) {}

  /** Sums some parts, or none. */
  public Mix(int dimensions, List<Part> parts) {
    this.parts = parts;
    this.dimensions = dimensions;
    bytes = new byte[Row.width(dimensions)];
    lanes = new long[bytes.length / 4];
    float total = Float.MIN_NORMAL;
    for (Part part : parts) {
      total += part.weight() * part.row().scale();
    }
    // Rounding the running total keeps the whole within MASS.
    float sum = 0;
    int used = 0;
    for (Part part : parts) {
      sum += part.weight() * part.row().scale();
      int share = Math.round(sum / total * MASS) - used;
      add(part.row(), share);
      used += share;
    }

    for (int i = 0; i < bytes.length >> 3; i++) {
      BitUtil.VH_LE_LONG.set(
          bytes, 8 * i, topBytes(lanes[2 * i]) | topBytes(lanes[2 * i + 1]) << 8);
      lanes[2 * i] = reversed(lanes[2 * i]);
      lanes[2 * i + 1] = reversed(lanes[2 * i + 1]);
    }
    int square = dot(bytes) << DROPPED;
    scale = square <= 0 ? 0 : (float) (1 / Math.sqrt(square));
  }

  /** The direction of one vector. */
  public static Mix of(Row row) {
    return new Mix(row.dimensions(), List.of(new Part(row, 1)));
  }

  private void add(Row row, int share) {
    byte[] from = row.bytes;
    for (int i = 0, end = Row.width(row.dimensions()) >> 3; i < end; i++) {
      long eight = (long) BitUtil.VH_LE_LONG.get(from, 8 * i);
      lanes[2 * i] += evenBytes(eight) * share;
      lanes[2 * i + 1] += evenBytes(eight >>> 8) * share;
    }
  }

  /** Every other byte, with its sign, in a lane of its own. */
  private static long evenBytes(long eight) {
    return ((eight & LOW_BYTES) ^ SIGN_BITS) - SIGN_BITS;
  }

  /** Four sums, each rounded to a byte. */
  private static long topBytes(long sums) {
    return ((sums + 0x8080 * EACH_LANE) >>> 8 & LOW_BYTES) ^ SIGN_BITS;
  }

  /** Four sums, rounded to their top bits and in reverse. */
  private static long reversed(long sums) {
    long raised = sums + (0x8000 + (0x80 << DROPPED)) * EACH_LANE;
    // Each value lies in the high byte of its lane, and so lands in the low byte of another.
    long rounded = raised >>> DROPPED & (0xFF >> DROPPED << 8) * EACH_LANE;
    return Long.reverseBytes(rounded) - (0x80 >> DROPPED) * EACH_LANE;
  }

  private int dot(byte[] row) {
    long sum = 0;
    for (int i = 0; i < lanes.length >> 1; i++) {
      long eight = (long) BitUtil.VH_LE_LONG.get(row, 8 * i);
      sum +=
          (evenBytes(eight) * lanes[2 * i] >> 48)
              + (evenBytes(eight >>> 8) * lanes[2 * i + 1] >> 48);
    }
    return (int) sum;
  }

  /** The cosine with a vector of the same dimensions, at the start of an array. */
  float cosine(byte[] row) {
    return (dot(row) << DROPPED) * scale * (float) BitUtil.VH_LE_FLOAT.get(row, bytes.length);
  }

  /** The cosine with another sum of the same dimensions. */
  public float cosine(Mix other) {
    return (dot(other.bytes) << DROPPED) * scale * other.scale;
  }

  /** The exact direction, as a unit vector or zeros. */
  public float[] unit() {
    float[] unit = new float[dimensions];
    parts.forEach(part -> part.row().addTo(unit, part.weight()));
    return Vectors.normalize(unit);
  }
}

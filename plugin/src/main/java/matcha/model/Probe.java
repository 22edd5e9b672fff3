package matcha.model;

import java.util.Arrays;
import org.apache.lucene.util.VectorUtil;

/**
 * The direction of a vector, made ready for many cosines with rows of bytes.
 *
 * <p>Solr on Java 17 has no Vector API, so one multiplication of ints does two products, in a loop
 * that the compiler can vectorise. Two bytes of a row lie 16 bits apart, and two of this vector's
 * values likewise but in reverse; the top half of their product is then the sum. A cosine is off by
 * about 0.003.
 */
public final class Probe {
  private static final int EVEN_BYTES = 0x00FF00FF;

  /** Flipping these bits adds 128 to each byte, so that none is negative. */
  private static final int SIGNS = 0x80808080;

  /**
   * The length that the vector is scaled to. Two of its values then weigh at most 127 together, and
   * 255 times that fits 16 bits.
   */
  private static final float LENGTH = 89;

  /** Adding this to a float leaves the nearest integer in its low bits. */
  private static final float ROUNDER = 3 << 22;

  private final int[] even;
  private final int[] odd;
  private final int bias;
  private final float step;

  /** Prepares a vector of any length, even zero. */
  public Probe(float[] vector) {
    even = new int[ints(vector.length)];
    odd = new int[even.length];
    float square = VectorUtil.dotProduct(vector, vector);
    float scale = square > 0 ? (float) (LENGTH / Math.sqrt(square)) : 0;
    float[] rounded = Arrays.copyOf(vector, 4 * even.length);
    for (int i = 0; i < rounded.length; i++) {
      rounded[i] = rounded[i] * scale + ROUNDER;
    }
    int sum = 0;
    int roundedSquare = 0;
    for (int i = 0; i < even.length; i++) {
      int a = integer(rounded[4 * i]);
      int b = integer(rounded[4 * i + 1]);
      int c = integer(rounded[4 * i + 2]);
      int d = integer(rounded[4 * i + 3]);
      even[i] = (a << 16) + c;
      odd[i] = (b << 16) + d;
      sum += a + b + c + d;
      roundedSquare += a * a + b * b + c * c + d * d;
    }
    // Each shift in dot() rounds down, by a half on average.
    bias = 128 * sum - even.length;
    step = roundedSquare == 0 ? 0 : (float) (1 / Math.sqrt(roundedSquare));
  }

  /** The length of a row that {@link #dot} reads. */
  static int ints(int dimensions) {
    return (dimensions + 3) / 4;
  }

  private static int integer(float rounded) {
    return Float.floatToRawIntBits(rounded) - Float.floatToRawIntBits(ROUNDER);
  }

  /** The dot product of the unit vector and a row, of four bytes to an int. */
  float dot(int[] row) {
    int sum = 0;
    for (int i = 0; i < even.length; i++) {
      int four = row[i] ^ SIGNS;
      sum += (((four & EVEN_BYTES) * even[i]) >> 16) + (((four >>> 8 & EVEN_BYTES) * odd[i]) >> 16);
    }
    return step * (sum - bias);
  }
}

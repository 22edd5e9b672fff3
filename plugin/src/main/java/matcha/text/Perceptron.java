package matcha.text;

import java.io.IOException;
import org.apache.lucene.store.DataInput;
import org.apache.lucene.store.DataOutput;

/**
 * Trained weights of one byte each. A feature's labels lie side by side, in one cache line.
 *
 * @param weights a table whose length is a power of two
 */
public record Perceptron(byte[] weights) implements Classifier {
  @Override
  public int score(Features features, int label) {
    int mask = weights.length - 1;
    int sum = 0;
    for (int i = 0; i < features.size(); i++) {
      sum += weights[features.get(i) + label & mask];
    }
    return sum;
  }

  /** Reads what {@link #write} wrote. */
  public static Perceptron read(DataInput in) throws IOException {
    byte[] weights = new byte[1 << in.readByte()];
    in.readBytes(weights, 0, weights.length);
    return new Perceptron(weights);
  }

  /** Writes the logarithm of the table's length, then the table. */
  public void write(DataOutput out) throws IOException {
    out.writeByte((byte) Integer.numberOfTrailingZeros(weights.length));
    out.writeBytes(weights, weights.length);
  }
}

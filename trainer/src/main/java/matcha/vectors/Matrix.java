package matcha.vectors;

import com.google.common.base.Preconditions;
import java.io.IOException;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import matcha.model.ModelView;
import matcha.model.Vectors;
import matcha.model.WordField;
import matcha.support.InputException;
import matcha.support.Workers;

/** Rows of floats in one flat array, each padded with zeros to suit the {@link Kernels}. */
public final class Matrix {
  /** How far {@link #dots} may write past its last result. */
  public static final int DOTS_SPARE = 5;

  /** With its header, a large array has a cache line start at this index. */
  private static final int LEAD = 12;

  public final int rows;
  public final int columns;

  /** The padded length of a row. */
  public final int width;

  public final float[] data;

  private int claimed;

  public Matrix(int rows, int columns) {
    this(rows, columns, 0);
  }

  /** A matrix with spare rows after its own, since a kernel reads from one array. */
  public Matrix(int rows, int columns, int spare) {
    this.rows = rows;
    this.columns = columns;
    width = (columns + Kernels.STEP - 1) / Kernels.STEP * Kernels.STEP;
    long size = LEAD + (long) (rows + spare) * width;
    if (size > Kernels.MAX_FLOATS) {
      throw new InputException(
          rows + " vectors of " + columns + " dimensions are more than one array holds");
    }
    data = new float[(int) size];
  }

  /** Fills this matrix with uniform values within {@code ±spread / 2}. */
  public Matrix randomize(float spread, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    for (int row = 0; row < rows; row++) {
      for (int i = 0; i < columns; i++) {
        data[at(row) + i] = (random.nextFloat() - 0.5f) * spread;
      }
    }
    return this;
  }

  /** The first of {@code count} spare rows, now the caller's own. */
  synchronized int claimSpare(int count) {
    Preconditions.checkState(at(rows + claimed + count) <= data.length, "too few spare rows");
    claimed += count;
    return rows + claimed - count;
  }

  /** Where a row starts in {@link #data}. */
  public int at(int row) {
    return LEAD + row * width;
  }

  /** The offsets of all rows. */
  public int[] offsets() {
    return IntStream.range(0, rows).map(this::at).toArray();
  }

  public float[] row(int row) {
    return Arrays.copyOfRange(data, at(row), at(row) + columns);
  }

  public void set(int row, float[] values) {
    System.arraycopy(values, 0, data, at(row), values.length);
  }

  public void clear(int row) {
    Arrays.fill(data, at(row), at(row) + width, 0);
  }

  public Matrix copy() {
    return head(rows);
  }

  /** A copy of the first rows. */
  public Matrix head(int count) {
    Matrix copy = new Matrix(Math.min(count, rows), columns);
    System.arraycopy(data, 0, copy.data, 0, copy.data.length);
    return copy;
  }

  /** A copy whose rows have unit length, or are zero. */
  public Matrix unitRows() {
    Matrix unit = new Matrix(rows, columns);
    for (int row = 0; row < rows; row++) {
      unit.set(row, Vectors.normalize(row(row)));
    }
    return unit;
  }

  /** Subtracts the mean row from every row. */
  public void centre() {
    Matrix mean = new Matrix(1, columns);
    Kernels.FAST.gather(
        mean.data, mean.at(0), data, offsets(), rows, new float[] {-1f / rows}, 0, 0, width);
    for (int row = 0; row < rows; row++) {
      add(row, mean, 0);
    }
  }

  /** Adds a row of another matrix to one of these. */
  public void add(int row, Matrix source, int sourceRow) {
    add(row, source, sourceRow, 1);
  }

  /** The same, times a weight. */
  public void add(int row, Matrix source, int sourceRow, float weight) {
    Kernels.FAST.add(data, at(row), source.data, source.at(sourceRow), weight, width);
  }

  /** This matrix times another. */
  public Matrix times(Matrix right, Workers workers) throws IOException {
    Matrix product = new Matrix(rows, right.columns);
    int[] offsets = right.offsets();
    workers.forEach(
        rows,
        row ->
            Kernels.FAST.gather(
                product.data,
                product.at(row),
                right.data,
                offsets,
                columns,
                data,
                at(row),
                1,
                product.width));
    return product;
  }

  /**
   * Sets {@code out[k]} to the dot product of a row and row {@code from + k} of another matrix. The
   * array needs {@link #DOTS_SPARE} more places.
   */
  public void dots(int row, Matrix other, int from, int to, float[] out) {
    int[] six = new int[6];
    for (int k = from; k < to; k += six.length) {
      for (int i = 0; i < six.length; i++) {
        six[i] = other.at(Math.min(k + i, to - 1));
      }
      Kernels.FAST.dot6(data, at(row), other.data, six, 0, width, out, k - from);
    }
  }

  /** The dot product of two rows. */
  public float dot(int a, int b) {
    float[] out = new float[1 + DOTS_SPARE];
    dots(a, this, b, b + 1, out);
    return out[0];
  }

  /** A field's unit vectors for the corpus's words, and zeros in any further rows. */
  public static Matrix read(ModelView corpus, WordField field, int rows) {
    Matrix matrix = new Matrix(rows, corpus.model().dimensions(field));
    IntStream.range(0, corpus.size())
        .forEach(word -> matrix.set(word, corpus.record(word).vector(field).unit()));
    return matrix;
  }
}

package matcha.vectors;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.RandomMatrices_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;

/**
 * The principal axes of a matrix's rows.
 *
 * @param basis an axis in each column, from the one that holds the most
 * @param lengths the singular value of each axis
 */
public record Axes(Matrix basis, float[] lengths) {
  private static final int CHUNK = 256;

  /** The axes of the first {@code rows} rows. */
  public static Axes of(Matrix matrix, int rows) {
    int n = matrix.columns;
    Matrix gram = new Matrix(n, n);
    int[] offsets = matrix.offsets();
    for (int from = 0; from < rows; from += CHUNK) {
      int[] chunk = Arrays.copyOfRange(offsets, from, Math.min(rows, from + CHUNK));
      for (int i = 0; i < n; i++) {
        Kernels.FAST.gather(
            gram.data,
            gram.at(i),
            matrix.data,
            chunk,
            chunk.length,
            matrix.data,
            chunk[0] + i,
            matrix.width,
            gram.width);
      }
    }
    DMatrixRMaj square = new DMatrixRMaj(n, n);
    for (int i = 0; i < n * n; i++) {
      square.set(i, gram.data[gram.at(i / n) + i % n]);
    }
    EigenDecomposition_F64<DMatrixRMaj> eigen = DecompositionFactory_DDRM.eig(n, true, true);
    if (!eigen.decompose(square)) {
      throw new IllegalStateException("the vectors have no principal axes");
    }
    List<Integer> order =
        IntStream.range(0, n)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> -eigen.getEigenvalue(i).real))
            .toList();
    Axes axes = new Axes(new Matrix(n, n), new float[n]);
    for (int axis = 0; axis < n; axis++) {
      axes.lengths[axis] =
          (float) Math.sqrt(Math.max(0, eigen.getEigenvalue(order.get(axis)).real));
      DMatrixRMaj direction = eigen.getEigenVector(order.get(axis));
      for (int i = 0; i < n; i++) {
        axes.basis.data[axes.basis.at(i) + axis] = (float) direction.get(i);
      }
    }
    return axes;
  }

  /**
   * A random rotation that keeps the leading dimensions apart from the rest. After it, no dimension
   * dwarfs its fellows, and so four bits serve for each.
   */
  public static Matrix randomRotation(int dimensions, int leading, long seed) {
    Random random = new Random(seed);
    DMatrixRMaj blocks = new DMatrixRMaj(dimensions, dimensions);
    for (int[] block : new int[][] {{0, leading}, {leading, dimensions - leading}}) {
      if (block[1] > 0) {
        CommonOps_DDRM.insert(
            RandomMatrices_DDRM.orthogonal(block[1], block[1], random), blocks, block[0], block[0]);
      }
    }
    Matrix rotation = new Matrix(dimensions, dimensions);
    for (int i = 0; i < dimensions * dimensions; i++) {
      rotation.data[rotation.at(i / dimensions) + i % dimensions] = (float) blocks.get(i);
    }
    return rotation;
  }

  /** The basis with each axis scaled by a power of its length. Axes of no length are zeroed. */
  public Matrix scaled(double power) {
    Matrix scaled = new Matrix(basis.rows, basis.columns);
    for (int axis = 0; axis < basis.columns; axis++) {
      float factor = lengths[axis] > 2e-3 * lengths[0] ? (float) Math.pow(lengths[axis], power) : 0;
      for (int i = 0; i < basis.rows; i++) {
        scaled.data[scaled.at(i) + axis] = factor * basis.data[basis.at(i) + axis];
      }
    }
    return scaled;
  }
}

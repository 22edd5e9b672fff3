package matcha.score;

/** Ascending documents, each with a number. */
final class Batch {
  final int[] documents;
  final float[] values;
  int size;

  Batch(int capacity) {
    documents = new int[capacity];
    values = new float[capacity];
  }
}

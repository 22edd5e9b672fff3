package matcha.score;

/** Ascending documents, each with a number. */
final class Batch {
  final int[] documents = new int[Window.SIZE];
  final float[] values = new float[Window.SIZE];
  int size;

  void add(int doc, float value) {
    documents[size] = doc;
    values[size++] = value;
  }
}

package matcha.text;

/** The hashed features of one decision. Each call to {@code add} is a template of its own. */
public final class Features {
  private final int[] hashes = new int[96];
  private int size;

  /** The number of features. */
  public int size() {
    return size;
  }

  /** A feature's hash. */
  public int get(int index) {
    return hashes[index];
  }

  Features clear() {
    size = 0;
    return this;
  }

  Features add(int a) {
    long mixed = (a + ((size + 1L) << 32)) * 0x9E3779B97F4A7C15L;
    hashes[size++] = (int) (((mixed ^ mixed >>> 29) * 0xBF58476D1CE4E5B9L) >>> 34);
    return this;
  }

  Features add(int a, int b) {
    return add(pair(a, b));
  }

  Features add(int a, int b, int c) {
    return add(pair(pair(a, b), c));
  }

  Features add(int a, int b, int c, int d) {
    return add(pair(pair(pair(a, b), c), d));
  }

  static int pair(int a, int b) {
    return Integer.rotateLeft(a * 0x2C1B3C6D, 15) + b;
  }
}

package matcha.baselines;

/** Tells which of a word's senses a context calls for. */
interface SenseChooser {
  /** The frequent words have several senses; the others keep one vector. */
  int WORDS = 20_000;

  /** The number of senses of each word. */
  int senses();

  /** The sense of a word among other words. A chooser may learn from it while {@code training}. */
  int choose(int word, int[] around, int count, boolean training);
}

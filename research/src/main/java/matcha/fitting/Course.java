package matcha.fitting;

import java.util.List;

/**
 * Examples of one kind for a network to learn from.
 *
 * @param batch how many of them each step takes
 * @param weight what each counts for
 */
record Course(List<Example> examples, Aim aim, int batch, float weight) {
  /** Some alternatives: the signals of each, and what is wanted of it. */
  record Example(float[][] signals, float[] wanted) {}

  /** What the wanted numbers are. */
  enum Aim {
    /** Each alternative's own chance. */
    LEVEL,
    /** The same on another scale, whose level the network does not keep. */
    OWN_LEVEL,
    /** Votes, which say only how the alternatives stand to each other. */
    ORDER,
    /** 1 for each alternative that would be a right choice. */
    CHOICE
  }
}

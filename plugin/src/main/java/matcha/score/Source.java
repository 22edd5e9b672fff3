package matcha.score;

import java.io.IOException;

/** Scored documents of one segment, taken a window at a time, in ascending windows. */
interface Source {
  /** No document that is still to come lies before this. */
  int next();

  /** About how many documents there are. */
  long cost();

  /** Adds the score of each document that a window wants. */
  void addTo(Window window) throws IOException;
}

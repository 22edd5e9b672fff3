package matcha.score;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A part of a query, weighted for the whole index. Safe for concurrent use. */
interface Plan {
  /** Its hits in one segment, or null if it has none. */
  @Nullable Source open(Segment segment) throws IOException;

  /** The sources of those plans that have hits. */
  static List<Source> openAll(List<Plan> plans, Segment segment) throws IOException {
    List<Source> sources = new ArrayList<>();
    for (Plan plan : plans) {
      Source source = plan.open(segment);
      if (source != null) {
        sources.add(source);
      }
    }
    return sources;
  }
}

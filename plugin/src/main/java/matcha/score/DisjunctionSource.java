package matcha.score;

import java.io.IOException;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/**
 * The documents of any of several sources, each with its best score and a share of its others.
 *
 * @param tie that share: 1 for a sum, or dismax's tie-breaker
 */
record DisjunctionSource(List<Source> sources, float tie) implements Source {
  @Override
  public int next() {
    return Source.first(sources);
  }

  @Override
  public long cost() {
    return sources.stream().mapToLong(Source::cost).sum();
  }

  @Override
  public double most() {
    DoubleSummaryStatistics each = sources.stream().mapToDouble(Source::most).summaryStatistics();
    return (1 - tie) * each.getMax() + tie * each.getSum();
  }

  @Override
  public void addTo(Window window) throws IOException {
    if (next() >= window.end) {
      return;
    }
    Window own = window.below();
    for (Source source : sources) {
      source.addTo(own);
    }
    own.drain(tie);
    window.add();
  }
}

package matcha.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import matcha.model.ModelView;
import matcha.rank.Mention;
import matcha.rank.Reading;
import matcha.text.NormalizedText;
import org.apache.commons.lang3.StringUtils;

/** Queries for a user who has none: a few neighbouring words from each of some documents. */
public final class MadeUpQueries implements Consumer<String> {
  private static final int QUERIES = 1000;
  private static final int READ_CHARACTERS = 300;

  private final List<String> starts = new ArrayList<>();
  private final Random random;
  private long seen;

  public MadeUpQueries(long seed) {
    random = new Random(seed);
  }

  @Override
  public void accept(String document) {
    long slot = seen < QUERIES ? seen : random.nextLong(seen + 1);
    if (seen++ < QUERIES) {
      starts.add("");
    }
    if (slot < QUERIES) {
      starts.set((int) slot, StringUtils.left(document, READ_CHARACTERS));
    }
  }

  public List<Map.Entry<String, Long>> queries(ModelView model) {
    Map<String, Long> counts = new TreeMap<>();
    for (String text : starts) {
      List<Mention> words =
          new Reading(model, text).content().stream().filter(Mention::isKnown).toList();
      if (!words.isEmpty()) {
        counts.merge(
            words.stream()
                .skip(random.nextInt(words.size()))
                .limit(1 + random.nextInt(3))
                .map(word -> NormalizedText.fold(text.substring(word.start(), word.end())))
                .collect(Collectors.joining(" ")),
            1L,
            Long::sum);
      }
    }

    return counts.entrySet().stream()
        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
        .toList();
  }
}

package matcha.expand;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import matcha.model.Meaning;
import matcha.model.ModelFormat;
import matcha.model.ModelView;
import matcha.rank.SenseChoice;

/**
 * All that was weighed for one typed word or term.
 *
 * @param typed the word as typed
 * @param senses each sense's label with its chance here, the likeliest first
 * @param verdicts one for each candidate, the likeliest first
 */
public record Inquiry(String typed, List<Map.Entry<String, Float>> senses, List<Verdict> verdicts) {
  static List<Map.Entry<String, Float>> senses(ModelView model, SenseChoice choice) {
    List<Map.Entry<String, Float>> senses = new ArrayList<>();
    for (Meaning sense : choice.senses()) {
      String label = sense.label() == ModelFormat.NONE ? "unnamed" : model.word(sense.label());
      senses.add(Map.entry(label, choice.chance(senses.size())));
    }
    senses.add(Map.entry("none of these", choice.chance(senses.size())));
    senses.sort(Map.Entry.<String, Float>comparingByValue().reversed());
    return senses;
  }
}

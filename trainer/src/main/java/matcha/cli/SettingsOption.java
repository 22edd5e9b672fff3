package matcha.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import matcha.expand.Settings;
import matcha.support.InputException;
import picocli.CommandLine.Option;

/** The option that changes how much is expanded. */
final class SettingsOption {
  @Option(
      names = "--set",
      paramLabel = "NAME=VALUE",
      description = "A matcha.* parameter of Solr, such as --set substitutes=3.")
  private Map<String, String> changes = new LinkedHashMap<>();

  Settings settings() {
    Settings settings = Settings.DEFAULT;
    for (Map.Entry<String, String> change : changes.entrySet()) {
      try {
        settings = settings.with(name(change.getKey()), change.getValue());
      } catch (IllegalArgumentException e) {
        throw new InputException("--set " + change + " is wrong: " + e.getMessage());
      }
    }
    return settings;
  }

  /** The same changes, checked, as Solr's parameters. */
  Map<String, String> parameters() {
    settings();
    return changes.entrySet().stream()
        .collect(
            Collectors.toMap(
                change -> "matcha." + name(change.getKey()),
                Map.Entry::getValue,
                (first, last) -> last));
  }

  private static String name(String key) {
    return key.replaceFirst("^matcha\\.", "");
  }
}

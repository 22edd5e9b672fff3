package matcha.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import matcha.deploy.Installer;
import matcha.support.InputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "install",
    description =
        "Put the plugin jar, a model or rules into a Solr home. What they replace is kept, for a rollback.",
    footer =
        "%nExamples:%n  matcha install /var/solr/data --model site.matcha%n  matcha install /var/solr/data --rollback site.matcha")
final class InstallCommand implements Callable<Integer> {
  @Parameters(paramLabel = "SOLR_HOME", description = "The Solr home of one node.")
  private Path home;

  @Option(
      names = "--model",
      paramLabel = "MODEL",
      description = "The model file. It is checked first.")
  private @Nullable Path model;

  @Option(
      names = "--rules",
      paramLabel = "FILE",
      description = "A rules file, to lie beside the model. It is checked first.")
  private @Nullable Path rules;

  @Option(
      names = "--rollback",
      paramLabel = "NAME",
      description = "Swap the model or the rules of this name with what they replaced.")
  private @Nullable String rollback;

  @Option(
      names = "--name",
      paramLabel = "NAME",
      description =
          "The name under SOLR_HOME/matcha of the model, or else of the rules (default: the file's own).")
  private @Nullable String name;

  @Mixin private final Force force = new Force();

  @Override
  public Integer call() throws IOException {
    if ((model == null && rules == null) == (rollback == null)) {
      throw new InputException("give --model or --rules to install, or else --rollback");
    }
    Installer installer = new Installer(home, force.given);
    if (rules != null) {
      RulesOption.read(rules);
    }
    if (model != null) {
      System.out.println(
          installer.model(model, name != null ? name : String.valueOf(model.getFileName())));
    }
    if (rules != null) {
      System.out.println(
          installer.rules(
              rules, name != null && model == null ? name : String.valueOf(rules.getFileName())));
    }
    if (rollback != null) {
      System.out.println(installer.rollBack(rollback));
    }
    return 0;
  }
}

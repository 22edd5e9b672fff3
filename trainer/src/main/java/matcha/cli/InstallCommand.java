package matcha.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import matcha.deploy.Installer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "install",
    description = "Put the plugin jar and a model into a Solr home, or replace the model there.",
    footer = "%nExample:%n  matcha install /var/solr/data --model site.matcha")
final class InstallCommand implements Callable<Integer> {
  @Parameters(paramLabel = "SOLR_HOME", description = "The Solr home of one node.")
  private Path home;

  @Option(
      names = "--model",
      required = true,
      paramLabel = "MODEL",
      description = "The model file. It is checked first.")
  private Path model;

  @Option(
      names = "--name",
      paramLabel = "NAME",
      description = "Its name under SOLR_HOME/matcha (default: the file's own name).")
  private @Nullable String name;

  @Mixin private final Force force = new Force();

  @Override
  public Integer call() throws IOException {
    System.out.println(
        Installer.install(
            home, model, name != null ? name : String.valueOf(model.getFileName()), force.given));
    return 0;
  }
}

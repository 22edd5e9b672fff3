package matcha.deploy;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import matcha.model.Model;
import matcha.support.Access;
import matcha.support.InputException;
import matcha.support.Scratch;
import matcha.support.Target;
import matcha.support.TextFile;

/**
 * Puts the plugin jar, a model and rules into a Solr home, each by a rename, so that a running Solr
 * is safe.
 *
 * @param force whether a file that is not of the same kind may be replaced
 */
public record Installer(Path home, boolean force) {
  private static final String JAR = "matcha-plugin.jar";
  private static final String PREVIOUS = ".previous";

  private static final String REGISTER =
      """
      In SolrCloud, install on every node first. Then register the parser, through the Config API:

        curl http://localhost:8983/solr/COLLECTION/config -H 'Content-Type: application/json' -d '{
          "add-queryparser": {"name": "matcha", "class": "matcha.solr.MatchaQParserPlugin", "model": "matcha/NAME"},
          "add-requesthandler": {"name": "/matcha/reload", "class": "matcha.solr.MatchaReloadHandler"}}'

      or in solrconfig.xml:

        <queryParser name="matcha" class="matcha.solr.MatchaQParserPlugin">
          <str name="model">matcha/NAME</str>
        </queryParser>
        <requestHandler name="/matcha/reload" class="matcha.solr.MatchaReloadHandler"/>

      and search with defType=matcha in place of defType=edismax.""";

  private static final String RELOAD =
      """
      Reload to serve it, on each node that you install on. Reloading the collection does it too.

        curl -f http://localhost:8983/solr/COLLECTION/matcha/reload""";

  public Installer {
    if (!Files.isDirectory(home)) {
      throw new InputException(
          home
              + ": there is no such folder; give the Solr home, which Solr's dashboard shows as solr.solr.home");
    }
    if (Files.isDirectory(home.resolve("server/solr")) && Files.isDirectory(home.resolve("bin"))) {
      throw new InputException(
          home
              + ": this is Solr's program folder; the Solr home is usually "
              + home.resolve("server/solr"));
    }
  }

  private Path target(String name) {
    if (!name.matches("\\w[\\w.-]*") || name.endsWith(PREVIOUS)) {
      throw new InputException(
          name + ": the name must be a plain file name, such as site.matcha; give one with --name");
    }
    return home.resolve("matcha").resolve(name);
  }

  private static Path previous(Path file) {
    return file.resolveSibling(file.getFileName() + PREVIOUS);
  }

  /** Installs a model with the jar, and returns what to do next. */
  public String model(Path source, String name) throws IOException {
    Path model = target(name);
    Target.check(model, "a Matcha model", Model::isModel, force, List.of());
    Target.check(previous(model), "a Matcha model", Model::isModel, force, List.of());
    String id = id(source);
    Path jar = home.resolve("lib").resolve(JAR);
    boolean newJar = !isSame(pluginJar(), jar);
    if (newJar) {
      copy(pluginJar(), jar);
      Access.makePublic(jar);
    }
    boolean replacing = Files.exists(model);
    return (newJar ? "Installed " : "Kept ")
        + jar
        + "\nInstalled "
        + model
        + " (model "
        + id
        + ")\n"
        + replace(source, model)
        + (newJar ? "\nThe jar is new: restart this Solr node once.\n" : "\n")
        + (replacing ? RELOAD : REGISTER.replace("NAME", name));
  }

  private static String id(Path file) throws IOException {
    try (Model checked = Model.openInPlace(file)) {
      return checked.id();
    }
  }

  /** Installs a rules file that has been checked, and returns what to do next. */
  public String rules(Path source, String name) throws IOException {
    Path rules = target(name);
    for (Path file : List.of(rules, previous(rules))) {
      Target.check(file, "a rules file", old -> TextFile.notText(old).isEmpty(), force, List.of());
    }
    boolean replacing = Files.exists(rules);
    return "Installed "
        + rules
        + "\n"
        + replace(source, rules)
        + "\n"
        + (replacing
            ? RELOAD
            : "Give the parser this setting, beside its model: \"rules\": \"matcha/" + name + "\"");
  }

  /** Swaps a model or a rules file with the one that it replaced. */
  public String rollBack(String name) throws IOException {
    Path file = target(name);
    if (!Files.isRegularFile(previous(file))) {
      throw new InputException(
          previous(file) + ": there is no such file, so there is nothing to roll back to");
    }
    String id = Model.isModel(previous(file)) ? " (model " + id(previous(file)) + ")" : "";
    return "Rolled back " + file + id + "\n" + replace(previous(file), file) + "\n" + RELOAD;
  }

  /** Puts a file in place, keeps any other that was there, and returns lines for the user. */
  private String replace(Path source, Path target) throws IOException {
    boolean keep = Files.exists(target) && !isSame(source, target);
    String access = Access.describe(target);
    try (Scratch fresh = stage(source, target, source)) {
      if (keep) {
        copy(target, previous(target), target);
      }
      fresh.replace(target);
    }
    // Root often installs for Solr's user, who owns the home. A file that is served already keeps
    // its owner.
    boolean readable =
        !Access.isPrivate(target)
            || access.equals(Access.describe(target))
            || Access.giveToOwnerOf(home, target);
    return (keep
            ? "Kept the one before; 'matcha install --rollback "
                + target.getFileName()
                + "' brings it back.\n"
            : "")
        + (readable ? "" : "It is private, as its source is: let Solr's user read it.\n");
  }

  private static boolean isSame(Path source, Path target) throws IOException {
    return Files.exists(target) && Files.mismatch(source, target) < 0;
  }

  private void copy(Path source, Path target, Path... origins) throws IOException {
    try (Scratch part = stage(source, target, origins)) {
      part.replace(target);
    }
  }

  /** A copy beside the target that is no less private than its origins. */
  private Scratch stage(Path source, Path target, Path... origins) throws IOException {
    Path folder = requireNonNull(target.getParent());
    if (!Files.exists(folder)) {
      Access.makePublic(Files.createDirectories(folder));
    }
    Scratch part = Scratch.beside(target, origins);
    try (OutputStream out = Files.newOutputStream(part.path())) {
      Files.copy(source, out);
      return part;
    } catch (IOException e) {
      part.close();
      throw e;
    }
  }

  private static Path pluginJar() throws IOException {
    try {
      Path jar = Path.of(Model.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      if (!Files.isRegularFile(jar)) {
        throw new InputException("the plugin is not packaged as a jar; run 'mvn package'");
      }
      return jar;
    } catch (URISyntaxException e) {
      throw new IOException("the plugin jar cannot be found", e);
    }
  }
}

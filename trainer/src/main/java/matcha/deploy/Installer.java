package matcha.deploy;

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

/**
 * Puts the plugin jar and a model into a Solr home, each by a rename, so that a running Solr is
 * safe.
 */
public final class Installer {

  private static final String JAR = "matcha-plugin.jar";

  private Installer() {}

  /** Installs, and returns what to do next. */
  public static String install(Path home, Path modelFile, String name, boolean force)
      throws IOException {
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
    if (!name.matches("\\w[\\w.-]*")) {
      throw new InputException("--name must be a plain file name, such as site.matcha");
    }
    Path model = home.resolve("matcha").resolve(name);
    Target.check(model, "a Matcha model", Model::isModel, force, List.of());
    String id;
    try (Model checked = Model.openInPlace(modelFile)) {
      id = checked.id();
    }
    boolean newJar = place(pluginJar(), home.resolve("lib").resolve(JAR));
    boolean replacing = Files.exists(model);
    boolean wasPrivate = Access.isPrivate(model);
    place(modelFile, model, modelFile);
    // Root often installs for Solr's user, who owns the home. A model that is served already keeps
    // its owner.
    boolean readable = !Access.isPrivate(model) || wasPrivate || Access.giveToOwnerOf(home, model);
    String done =
        (newJar ? "Installed " : "Kept ")
            + home.resolve("lib").resolve(JAR)
            + "\nInstalled "
            + model
            + " (model "
            + id
            + ")\n\n";
    return done
        + (readable ? "" : "The model is private, as its source is: let Solr's user read it.\n")
        + (newJar ? "The jar is new: restart this Solr node once.\n" : "")
        + (replacing ? RELOAD : REGISTER.replace("NAME", name));
  }

  private static final String REGISTER =
      """
      In SolrCloud, install on every node first. Then register the parser, through the Config API:

        curl http://localhost:8983/solr/COLLECTION/config -H 'Content-Type: application/json' -d '{"add-queryparser":
          {"name": "matcha", "class": "matcha.solr.MatchaQParserPlugin", "model": "matcha/NAME"}}'

      or in solrconfig.xml:

        <queryParser name="matcha" class="matcha.solr.MatchaQParserPlugin">
          <str name="model">matcha/NAME</str>
        </queryParser>

      and search with defType=matcha in place of defType=edismax.""";

  private static final String RELOAD =
      """
      Reload to serve this model. In SolrCloud, install on every node first.

        curl 'http://localhost:8983/solr/admin/cores?action=RELOAD&core=CORE'
        curl 'http://localhost:8983/solr/admin/collections?action=RELOAD&name=COLLECTION'""";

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

  /**
   * Copies a file so that it is no less private than its origins. Without any, one that is there
   * already is kept. Says whether it copied.
   */
  private static boolean place(Path source, Path target, Path... origins) throws IOException {
    if (origins.length == 0 && Files.exists(target) && Files.mismatch(source, target) < 0) {
      return false;
    }
    Files.createDirectories(target.getParent());
    try (Scratch part = Scratch.beside(target, origins)) {
      try (OutputStream out = Files.newOutputStream(part.path())) {
        Files.copy(source, out);
      }
      part.replace(target);
    }
    return true;
  }
}

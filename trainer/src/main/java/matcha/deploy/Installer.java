package matcha.deploy;

import java.io.IOException;
import java.io.OutputStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import matcha.model.Model;
import matcha.support.InputException;
import matcha.support.Scratch;

/**
 * Puts the plugin jar and a model into a Solr home, each by a rename, so that a running Solr is
 * safe.
 */
public final class Installer {

  private static final String JAR = "matcha-plugin.jar";

  private Installer() {}

  /** Installs, and returns what to do next. */
  public static String install(Path home, Path modelFile, String name) throws IOException {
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
    String id;
    try (Model checked = Model.open(modelFile)) {
      id = checked.id();
    }
    boolean newJar = place(pluginJar(), home.resolve("lib").resolve(JAR));
    boolean replacing = Files.exists(model);
    place(modelFile, model);
    String done =
        (newJar ? "Installed " : "Kept ")
            + home.resolve("lib").resolve(JAR)
            + "\nInstalled "
            + model
            + " (model "
            + id
            + ")\n\n";
    return done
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
   * Copies a file unless it is there already, and says whether it did. Solr's user can read the
   * copy.
   */
  private static boolean place(Path source, Path target) throws IOException {
    if (Files.exists(target) && Files.mismatch(source, target) < 0) {
      return false;
    }
    Files.createDirectories(target.getParent());
    try (Scratch part = Scratch.beside(target)) {
      try (OutputStream out = Files.newOutputStream(part.path())) {
        Files.copy(source, out);
      }
      part.replace(target);
    }
    return true;
  }
}

package matcha.search;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import matcha.text.Language;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/**
 * A copy of a shipped configset.
 *
 * @param folder its conf folder
 */
public record Configset(Path folder) {
  /** The field that holds both title and text. */
  public static final String ALL_TEXT = "_text_";

  private static final List<String> FILES =
      List.of("solrconfig.xml", "schema.xml", "matcha-rules.txt");

  public static Configset copy(Language language, Path folder) throws IOException {
    Files.createDirectories(folder);
    for (String file : FILES) {
      try (InputStream in =
          requireNonNull(
              Configset.class.getResourceAsStream(
                  "/solr-conf/" + language.code() + "/conf/" + file))) {
        Files.copy(in, folder.resolve(file));
      }
    }
    return new Configset(folder);
  }

  /** Changes one of the XML files. */
  public void edit(String file, Consumer<Document> change) throws IOException {
    Document xml = Jsoup.parse(Files.readString(folder.resolve(file)), Parser.xmlParser());
    change.accept(xml);
    Files.writeString(folder.resolve(file), xml.outerHtml());
  }

  /**
   * Adds a twin of {@link #ALL_TEXT} whose query analyzer has one more filter, ahead of the
   * stemmer.
   */
  public void addTwin(String field, String filter) throws IOException {
    edit(
        "schema.xml",
        schema -> {
          Element type = schema.expectFirst("fieldType[name=text]").clone().attr("name", field);
          Element query =
              type.expectFirst("analyzer").attr("type", "index").clone().attr("type", "query");
          query.expectFirst("filter[name=lowercase]").after(filter);
          Element root = schema.expectFirst("schema").appendChild(type.appendChild(query));
          root.appendChild(
              schema
                  .expectFirst("field[name=" + ALL_TEXT + "]")
                  .clone()
                  .attr("name", field)
                  .attr("type", field));
          schema
              .select("copyField[dest=" + ALL_TEXT + "]")
              .forEach(copy -> root.appendChild(copy.clone().attr("dest", field)));
        });
  }

  public Path rules() {
    return folder.resolve("matcha-rules.txt");
  }
}

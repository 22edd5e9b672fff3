package matcha.corpus;

import java.io.IOException;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import matcha.support.TextFile;
import org.apache.commons.io.IOUtils;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeVisitor;

/** Takes the text out of HTML, a block on each line. */
final class Markup {
  private static final Pattern TAG_OR_ENTITY =
      Pattern.compile(
          "</[a-zA-Z][\\w:]{0,20}>|<(?i:br|p|li|img|hr|div)\\b[^<>]{0,500}>|&#?\\w{2,8};");

  /** One that is not inside a tag. */
  private static final Pattern LINE_BREAK = Pattern.compile("\\n(?![^<>]{0,500}>)");

  private Markup() {}

  /** A field's value without its markup. A lone {@code <} is text. */
  static String strip(String value) {
    boolean marked =
        (value.indexOf('<') >= 0 || value.indexOf('&') >= 0) && TAG_OR_ENTITY.matcher(value).find();
    return marked ? text(Jsoup.parse(LINE_BREAK.matcher(value).replaceAll("<br>"))) : value;
  }

  /** A page's title and body, without its navigation. */
  static String page(TextFile in) throws IOException {
    in.startRecord();
    Document page = Jsoup.parse(IOUtils.toString(in));
    page.select("nav, noscript, template").remove();
    return text(page);
  }

  private static String text(Document page) {
    StringBuilder text = new StringBuilder();
    page.traverse(
        new NodeVisitor() {
          @Override
          public void head(Node node, int depth) {
            if (node instanceof TextNode words) {
              text.append(words.text());
            }
            tail(node, depth);
          }

          @Override
          public void tail(Node node, int depth) {
            if (node instanceof Element element && (element.isBlock() || element.nameIs("br"))) {
              text.append('\n');
            }
          }
        });
    return text.toString()
        .lines()
        .map(String::strip)
        .filter(line -> !line.isEmpty())
        .collect(Collectors.joining("\n"));
  }
}

package matcha.solr;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import matcha.testing.HandMadeModel;
import matcha.testing.Shop;
import matcha.text.Language;
import matcha.text.Pos;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Rules and substitutes meet words as people type them, and as fields hold them. */
class TypedWordsTest {
  private static final String RULES =
      "hoodie, sweatshirt\nchildren's book, storybook\nsettle, pew\nt-shirt, tee";

  @TempDir Path folder;

  @Test
  void rulesMeetPluralsApostrophesAndHyphens() throws IOException {
    try (Shop shop =
        new Shop(Language.ENGLISH, HandMadeModel.shop().write(folder.resolve("m")), RULES)) {
      shop.holds(List.of("text", "a_plain"), "grey sweatshirts", "a storybook", "white tee");
      assertThat(shop.hits("hoodies")).containsExactly("grey sweatshirts");
      assertThat(shop.hits("hoodies", "qf", "a_plain")).containsExactly("grey sweatshirts");
      for (String typed : List.of("children’s book", "childrens books")) {
        assertThat(shop.hits(typed, "mm", "100%")).containsExactly("a storybook");
      }
      assertThat(shop.hits("t shirts", "mm", "100%")).containsExactly("white tee");
    }
  }

  @Test
  void aFieldGetsTheFormsAndSizesThatItHolds() throws IOException {
    Path model =
        new HandMadeModel(Language.ENGLISH)
            .word("sofa", Pos.NOUN)
            .word("couch", Pos.NOUN)
            .write(
                folder.resolve("m"),
                out -> {
                  out.formsOfWords(
                      word -> word == 0 ? List.of("sofa", "sofas") : List.of("couch", "couches"));
                  out.units(new TreeMap<>(Map.of("0 in", new int[] {9})));
                });
    try (Shop shop = new Shop(Language.ENGLISH, model, "sofa, couch")) {
      shop.holds(
          List.of("text", "a_plain"),
          "red couch",
          "red sofa",
          "red couches",
          "red sofas",
          "1 in. cable staple",
          "2 in. cable staple");
      assertThat(shop.hits("red sofas", "qf", "a_plain", "q.op", "AND"))
          .hasSize(4)
          .startsWith("red sofas");
      assertThat(shop.hits("cable staple 1 inch", "mm", "100%"))
          .containsExactly("1 in. cable staple");
    }
  }

  @Test
  void quotedSingleWordsExpandOnlyOnRequest() throws IOException {
    try (Shop shop =
        new Shop(Language.ENGLISH, HandMadeModel.shop().write(folder.resolve("m")), "")) {
      shop.holds("red couch");
      assertThat(shop.hits("+\"red\" +\"sofa\"")).isEmpty();
      assertThat(shop.hits("+\"red\" +\"sofa\"", "matcha.quoted", "true"))
          .containsExactly("red couch");
      assertThat(shop.hits("\"red sofa\"", "matcha.quoted", "true")).isEmpty();
    }
  }
}

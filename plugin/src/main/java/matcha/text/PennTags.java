package matcha.text;

import java.util.List;
import java.util.Set;

/** The Penn Treebank tags, numbered. The order is part of the model format. */
public final class PennTags {
  /** Every tag; anything else counts as the first. */
  public static final List<String> ALL =
      List.of(
          ("SYM NN NNS NNP NNPS VB VBD VBG VBN VBP VBZ JJ JJR JJS RB RBR RBS CD FW CC DT EX IN LS MD PDT"
                  + " POS PRP PRP$ RP TO UH WDT WP WP$ WRB AFX ADD HYPH NFP , . : `` '' -LRB- -RRB- $")
              .split(" "));

  /** The tags that a new word can have, as bits. */
  public static final long OPEN = (1L << (ALL.indexOf("FW") + 1)) - 1;

  private static final Pos[] POS = ALL.stream().map(PennTags::coarse).toArray(Pos[]::new);
  private static final int NNP = ALL.indexOf("NNP");
  private static final Set<String> AUXILIARIES =
      Set.of(
          "be", "am", "is", "are", "was", "were", "been", "being", "'s", "'re", "'m", "have", "has",
          "had", "having", "'ve", "'d", "do", "does", "did", "not", "n't");

  private PennTags() {}

  /** A tag's number. */
  public static int of(String tag) {
    return Math.max(0, ALL.indexOf(tag));
  }

  /** Gives a token a tag and all that follows from it. */
  public static void assign(Token token, int tag) {
    token.tag = tag;
    Pos pos = POS[tag];
    boolean auxiliary = (pos == Pos.VERB || pos == Pos.ADVERB) && AUXILIARIES.contains(token.form);
    token.pos = auxiliary || token.shape == Token.Shape.SYMBOL ? Pos.OTHER : pos;
    token.name = tag == NNP || tag == NNP + 1;
  }

  private static Pos coarse(String tag) {
    return switch (tag.length() < 2 ? tag : tag.substring(0, 2)) {
      case "NN", "FW" -> Pos.NOUN;
      case "VB" -> Pos.VERB;
      case "JJ" -> Pos.ADJECTIVE;
      case "RB" -> Pos.ADVERB;
      default -> Pos.OTHER;
    };
  }
}

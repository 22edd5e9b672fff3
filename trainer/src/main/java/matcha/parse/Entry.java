package matcha.parse;

import java.io.IOException;
import matcha.text.Pos;
import matcha.text.Token;
import org.apache.lucene.store.DataInput;
import org.apache.lucene.store.DataOutput;

/**
 * One use of a written form. The parsed corpus is a stream of these.
 *
 * @param name whether it is used as a name
 */
public record Entry(String form, String lemma, Pos pos, boolean name, Token.Shape shape) {
  /** The form of every number. */
  public static final String NUMBER = "0";

  /** The form of whatever is no word. */
  static final String NO_WORD = "@";

  private static final int MAX_WORD_LENGTH = 40;

  /** Whether a form may be learned. No e-mail address or URL is. */
  public static boolean isWord(String form) {
    return form.length() <= MAX_WORD_LENGTH && !form.contains("@") && !form.contains("://");
  }

  void write(DataOutput out) throws IOException {
    out.writeString(form);
    out.writeString(lemma.equals(form) ? "" : lemma);
    out.writeByte((byte) (pos.ordinal() << 4 | shape.ordinal() << 1 | (name ? 1 : 0)));
  }

  static Entry read(DataInput in) throws IOException {
    String form = in.readString();
    String lemma = in.readString();
    int bits = in.readByte();
    return new Entry(
        form,
        lemma.isEmpty() ? form : lemma,
        Pos.ALL.get(bits >> 4),
        (bits & 1) != 0,
        Token.Shape.values()[bits >> 1 & 7]);
  }
}

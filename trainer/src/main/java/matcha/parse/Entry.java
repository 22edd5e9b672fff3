package matcha.parse;

import java.io.IOException;
import java.util.Locale;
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
  void write(DataOutput out) throws IOException {
    out.writeString(form);
    out.writeString(lemma.equals(form) ? "" : lemma);
    out.writeByte((byte) (pos.ordinal() << 4 | shape.ordinal() << 1 | (name ? 1 : 0)));
  }

  static Entry read(DataInput in) throws IOException {
    String form = in.readString();
    String lemma = in.readString().toLowerCase(Locale.ROOT); // TEMP
    int bits = in.readByte();
    return new Entry(
        form,
        lemma.isEmpty() ? form : lemma,
        Pos.ALL.get(bits >> 4),
        (bits & 1) != 0,
        Token.Shape.values()[bits >> 1 & 7]);
  }
}

package matcha.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import matcha.text.Pos;
import matcha.text.Token;
import org.jspecify.annotations.Nullable;

/** Numbers the entries as threads meet them, so that each is lemmatised once. */
final class EntryTable {
  private final Map<String, Use> uses = new ConcurrentHashMap<>(1 << 16);
  private final List<Entry> entries = new ArrayList<>();

  private record Use(int tag, Pos pos, Token.Shape shape, int number, @Nullable Use next) {}

  int number(Token token, Function<Token, String> lemmatiser) {
    int number = find(token);
    if (number >= 0) {
      return number;
    }
    // Numbers and addresses never become words, and a catalogue has millions: they share entries.
    String shared =
        token.shape == Token.Shape.NUMBER
            ? Entry.NUMBER
            : Entry.isWord(token.form) ? token.form : Entry.NO_WORD;
    if (shared.equals(token.form)) {
      return add(token, lemmatiser.apply(token));
    }
    Token stand = new Token(shared, 0, 0, token.shape);
    stand.pos = token.pos;
    return number(stand, same -> same.form);
  }

  private int find(Token token) {
    for (Use use = uses.get(token.form); use != null; use = use.next()) {
      if (use.tag() == token.tag && use.shape() == token.shape && use.pos() == token.pos) {
        return use.number();
      }
    }
    return -1;
  }

  private synchronized int add(Token token, String lemma) {
    int number = find(token);
    if (number < 0) {
      number = entries.size();
      entries.add(
          new Entry(
              token.form,
              lemma.isEmpty() || lemma.equals(token.form) ? token.form : lemma,
              token.pos,
              token.name,
              token.shape));
      uses.put(
          token.form, new Use(token.tag, token.pos, token.shape, number, uses.get(token.form)));
    }
    return number;
  }

  synchronized List<Entry> entries() {
    return List.copyOf(entries);
  }
}

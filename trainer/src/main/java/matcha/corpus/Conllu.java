package matcha.corpus;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import matcha.support.InputException;
import matcha.text.NormalizedText;
import matcha.text.PennTags;
import matcha.text.Sentence;
import matcha.text.Token;
import org.apache.commons.lang3.StringUtils;

/** Reads CoNLL-U. {@code # newdoc} starts a document; without it, each sentence is one. */
final class Conllu {
  private static final Map<String, String> PENN_FOR_UNIVERSAL =
      Map.ofEntries(
          Map.entry("NOUN", "NN"),
          Map.entry("PROPN", "NNP"),
          Map.entry("VERB", "VB"),
          Map.entry("ADJ", "JJ"),
          Map.entry("ADV", "RB"),
          Map.entry("AUX", "MD"),
          Map.entry("ADP", "IN"),
          Map.entry("SCONJ", "IN"),
          Map.entry("CCONJ", "CC"),
          Map.entry("DET", "DT"),
          Map.entry("NUM", "CD"),
          Map.entry("PRON", "PRP"),
          Map.entry("PART", "TO"),
          Map.entry("PUNCT", ","));
  private static final int MAX_DOCUMENT_SENTENCES = 10_000;
  private static final int MAX_SENTENCE_ROWS = 10_000;

  private Conllu() {}

  static void read(BufferedReader in, String name, DocumentSink sink) throws IOException {
    List<ParsedSentence> document = new ArrayList<>();
    List<String[]> rows = new ArrayList<>();
    boolean marked = false;
    long number = 0;
    Place start = new Place(name, 1);
    for (boolean more = true; more; ) {
      String line = in.readLine();
      number++;
      more = line != null;
      boolean newDocument = line != null && line.matches("#\\s*newdoc.*");
      if (line == null || line.isBlank() || newDocument) {
        addSentences(rows, new Place(name, number - rows.size()), document);
        if (!document.isEmpty()
            && (!marked || !more || newDocument || document.size() > MAX_DOCUMENT_SENTENCES)) {
          sink.acceptParsed(List.copyOf(document), start);
          document.clear();
        }
        marked |= newDocument;
        start = document.isEmpty() ? new Place(name, number + 1) : start;
      } else if (!line.startsWith("#") && !line.matches("\\d+[-.]\\d+\t.*")) {
        String[] row = line.strip().split("\t", -1);
        if (row.length != 10
            || !row[0].equals(String.valueOf(rows.size() + 1))
            || !row[6].matches("\\d{1,5}")
            || row[1].isEmpty()) {
          throw InputException.at(
              name,
              number,
              "a CoNLL-U word has ten tab-separated columns, the first counting from 1 and the seventh its head's number");
        }
        if (rows.size() == MAX_SENTENCE_ROWS) {
          throw InputException.at(
              name,
              number,
              "the sentence has more than the limit of " + MAX_SENTENCE_ROWS + " words");
        }
        rows.add(row);
      }
    }
  }

  /** Moves the rows into the document, cut into sentences of an allowed length. */
  private static void addSentences(
      List<String[]> rows, Place start, List<ParsedSentence> document) {
    for (int from = 0; from < rows.size(); from += Sentence.MAX_TOKENS) {
      List<String[]> part = rows.subList(from, Math.min(rows.size(), from + Sentence.MAX_TOKENS));
      List<Token> tokens = new ArrayList<>();
      List<String> lemmas = new ArrayList<>();
      for (String[] row : part) {
        int head = Integer.parseInt(row[6]);
        if (head > rows.size() || row[6].equals(row[0])) {
          throw start.fault("word " + row[0] + " of this sentence has the impossible head " + head);
        }
        String form = StringUtils.left(row[1], Sentence.MAX_TOKEN_LENGTH);
        Token token = new Token(NormalizedText.fold(form), 0, 0, Token.Shape.of(form));
        PennTags.assign(
            token,
            PennTags.of(
                PennTags.ALL.contains(row[4])
                    ? row[4]
                    : PENN_FOR_UNIVERSAL.getOrDefault(row[3], "SYM")));
        token.head = head > from && head <= from + part.size() ? head - from - 1 : Token.ROOT;
        tokens.add(token);
        lemmas.add(
            row[2].equals("_") || row[2].length() > Sentence.MAX_TOKEN_LENGTH
                ? token.form
                : NormalizedText.fold(row[2]));
      }
      document.add(new ParsedSentence(new Sentence(tokens), lemmas));
    }
    rows.clear();
  }
}

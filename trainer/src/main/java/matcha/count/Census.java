package matcha.count;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicIntegerArray;
import matcha.model.ModelFormat;
import matcha.parse.Entry;
import matcha.text.Token;

/** Counts each word's documents, and each term's occurrences and usual spelling. */
final class Census implements WordStream.Visitor {
  private final WordStream corpus;
  private final AtomicIntegerArray documents;
  private final Witnesses witnesses;
  private final int[] votes;
  private final int[] lastSeenIn;
  private int document;

  private Census(
      WordStream corpus, AtomicIntegerArray documents, Witnesses witnesses, int[] votes) {
    this.witnesses = witnesses;
    this.corpus = corpus;
    this.documents = documents;
    this.votes = votes;
    lastSeenIn = new int[votes.length];
  }

  static void take(WordStream corpus) throws IOException {
    Vocabulary vocabulary = corpus.vocabulary();
    AtomicIntegerArray documents = new AtomicIntegerArray(vocabulary.size());
    int[] votes = new int[vocabulary.size()];
    Witnesses witnesses = new Witnesses(vocabulary.size());
    corpus.scan("Counting words", () -> new Census(corpus, documents, witnesses, votes));
    for (int word = 0; word < vocabulary.size(); word++) {
      vocabulary.get(word).documents = documents.get(word);
      vocabulary.get(word).widespread = witnesses.areEnough(word);
      vocabulary.addForm(vocabulary.get(word).text, word);
    }
  }

  @Override
  public void visit(WordCursor sentence) {
    document += sentence.startsDocument ? 1 : 0;
    for (int i = 0; i < sentence.size; i++) {
      see(sentence.words[i], sentence);
      if (sentence.terms[i] != ModelFormat.NONE) {
        see(sentence.terms[i], sentence);
        countTerm(sentence, i);
      }
    }
  }

  private void see(int word, WordCursor sentence) {
    if (word != ModelFormat.NONE && lastSeenIn[word] != document) {
      lastSeenIn[word] = document;
      documents.incrementAndGet(word);
      witnesses.see(word, sentence);
    }
  }

  private void countTerm(WordCursor sentence, int from) {
    int number = sentence.terms[from];
    Word term = corpus.vocabulary().get(number);
    int last = sentence.termEnds[from] - 1;
    List<String> forms = new ArrayList<>();
    boolean name = false;
    for (int i = from; i <= last; i++) {
      Entry entry = sentence.entry(i);
      forms.add(
          i == last && !entry.name()
              ? corpus.vocabulary().get(sentence.words[i]).text
              : entry.form());
      name |= entry.name() || entry.shape() == Token.Shape.CODE;
    }
    String text = corpus.language().join(forms);
    Entry head = sentence.entry(last);
    synchronized (term) {
      term.add(new Entry(text, text, head.pos(), name, Token.Shape.LOWER), 1);
      // Boyer and Moore's majority vote.
      term.text = votes[number] == 0 ? text : term.text;
      votes[number] += term.text.equals(text) ? 1 : -1;
    }
  }
}

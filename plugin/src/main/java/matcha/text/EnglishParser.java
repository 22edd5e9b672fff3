package matcha.text;

import java.io.IOException;
import java.util.List;
import org.apache.lucene.store.DataInput;
import org.apache.lucene.store.DataOutput;

/**
 * The student: a tagger and a dependency parser that learned from CoreNLP's parses of the corpus.
 *
 * @param tagger the tag dictionary and feature templates
 * @param tags the tagger's weights
 * @param moves the parser's weights
 */
public record EnglishParser(Tagger tagger, Perceptron tags, Perceptron moves)
    implements SentenceParser {
  @Override
  public List<Sentence> parse(String text) {
    List<Sentence> sentences = EnglishTokenizer.split(text);
    Features features = new Features();
    for (Sentence sentence : sentences) {
      tagger.tag(sentence, tags, features);
      new ArcHybrid(sentence).parse(moves, features);
    }
    return sentences;
  }

  /** Reads what {@link #write} wrote. */
  public static EnglishParser read(DataInput in) throws IOException {
    long[] dictionary = new long[Tagger.DICTIONARY_SIZE];
    in.readLongs(dictionary, 0, dictionary.length);
    return new EnglishParser(new Tagger(dictionary), Perceptron.read(in), Perceptron.read(in));
  }

  /** Writes the tag dictionary, the tagger's weights and the parser's weights. */
  public void write(DataOutput out) throws IOException {
    for (long entry : tagger.dictionary()) {
      out.writeLong(entry);
    }
    tags.write(out);
    moves.write(out);
  }
}

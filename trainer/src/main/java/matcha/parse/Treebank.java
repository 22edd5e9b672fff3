package matcha.parse;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import matcha.corpus.JsonRecords;
import matcha.support.TextFile;
import matcha.text.Bunsetsu;
import matcha.text.JapaneseWords;
import matcha.text.Morpheme;

/**
 * A sentence with its true bunsetsu, as in the Wikipedia Annotated Corpus.
 *
 * @param starts the character offset of each bunsetsu
 * @param heads the index of each one's head
 */
public record Treebank(String text, int[] starts, int[] heads) {
  /** Reads JSON Lines of text and [start, end, head, type] rows, leaving out broken trees. */
  public static List<Treebank> read(Path file) throws IOException {
    List<Treebank> sentences = new ArrayList<>();
    try (TextFile in = TextFile.open(file, UTF_8)) {
      JsonRecords.read(
          in,
          (record, place) -> {
            JsonNode rows = record.path("bunsetsu");
            if (rows.isEmpty()) {
              throw place.fault("the record has no 'bunsetsu' list");
            }
            int size = rows.size();
            int[] heads = IntStream.range(0, size).map(i -> rows.get(i).path(2).asInt()).toArray();
            if (IntStream.range(0, size - 1).allMatch(i -> heads[i] > i && heads[i] < size)) {
              sentences.add(
                  new Treebank(
                      record.path("text").asText(),
                      IntStream.range(0, size).map(i -> rows.get(i).path(0).asInt()).toArray(),
                      heads));
            }
          });
    }
    return sentences;
  }

  /** The bunsetsu that holds a character. */
  public int at(int offset) {
    int found = Arrays.binarySearch(starts, offset);
    return found >= 0 ? found : -found - 2;
  }

  /** Kuromoji's words, cut wherever a true bunsetsu starts inside one. */
  public List<Morpheme> words(JapaneseWords tokenizer) {
    List<Morpheme> words = tokenizer.split(text).stream().flatMap(List::stream).toList();
    if (words.stream().map(word -> at(word.token().start)).distinct().count() == starts.length) {
      return words;
    }
    List<Morpheme> cut = new ArrayList<>();
    for (int i = 0; i < starts.length; i++) {
      for (List<Morpheme> part :
          tokenizer.split(
              text.substring(starts[i], i + 1 < starts.length ? starts[i + 1] : text.length()))) {
        for (Morpheme word : part) {
          word.token().start += starts[i];
          word.token().end += starts[i];
          cut.add(word);
        }
      }
    }
    return cut;
  }

  /** The true bunsetsu over these words, not yet attached; one that is all spaces is missing. */
  public List<Bunsetsu> phrases(List<Morpheme> words) {
    List<Bunsetsu> phrases = new ArrayList<>();
    for (int from = 0, to = 1; to <= words.size(); to++) {
      if (to == words.size()
          || at(words.get(to).token().start) != at(words.get(from).token().start)) {
        phrases.add(new Bunsetsu(words, from, to));
        from = to;
      }
    }
    return phrases;
  }
}

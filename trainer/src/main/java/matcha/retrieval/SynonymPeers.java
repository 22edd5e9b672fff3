package matcha.retrieval;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import matcha.model.ModelView;
import matcha.model.WordFacts;
import matcha.model.WordField;
import matcha.search.Configset;
import matcha.text.Language;
import matcha.vectors.VectorFiles;
import matcha.wordnet.Thesauri;
import matcha.wordnet.WordNet;

/** The two synonym filters that Solr ships, each on a field of its own. */
public final class SynonymPeers {
  private SynonymPeers() {}

  /** Adds the field "word2vec": Lucene's filter with its defaults, on the model's vectors. */
  static void addWord2Vec(ModelView model, Configset configset) throws IOException {
    // The filter caches models by file name, for the life of the process.
    String file = "vectors-" + model.model().id() + ".zip";
    writeVectors(model, configset.folder().resolve(file));
    configset.addTwin("word2vec", "<filter name=\"Word2VecSynonym\" model=\"" + file + "\"/>");
  }

  /** Writes the single words' vectors as Lucene's filter reads them. */
  public static void writeVectors(ModelView model, Path file) throws IOException {

    int[] words =
        IntStream.range(0, model.size())
            .filter(word -> !model.facts(word).is(WordFacts.TERM) && model.facts(word).isContent())
            .toArray();
    try (ZipOutputStream zip =
            new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)));
        Writer out = new OutputStreamWriter(zip, UTF_8)) {
      zip.setLevel(Deflater.BEST_SPEED);
      zip.putNextEntry(new ZipEntry("syn0.txt"));
      out.write(words.length + " " + model.model().dimensions(WordField.WINDOW) + "\n");
      for (int word : words) {
        out.write(
            "B64:"
                + Base64.getEncoder().encodeToString(model.word(word).getBytes(UTF_8))
                + VectorFiles.numbers(model.record(word).vector(WordField.WINDOW).unit())
                + "\n");
      }
    }
  }

  /** Adds the field "wordnet": Solr's synonym filter, with every synset's single words. */
  static void addWordNet(Language language, Configset configset) throws IOException {
    WordNet wordNet = WordNet.of(language, Thesauri.NONE);
    Files.write(
        configset.folder().resolve("wordnet.txt"),
        wordNet.senses().stream()
            .map(
                sense ->
                    wordNet.words(sense).stream()
                        .filter(word -> word.chars().allMatch(Character::isLetter))
                        .toList())
            .filter(words -> words.size() > 1)
            .map(words -> String.join(",", words))
            .toList());
    configset.addTwin("wordnet", "<filter name=\"synonymGraph\" synonyms=\"wordnet.txt\"/>");
  }
}

package matcha.parse;

import edu.stanford.nlp.ling.TaggedWord;
import edu.stanford.nlp.ling.Word;
import edu.stanford.nlp.parser.nndep.DependencyParser;
import edu.stanford.nlp.process.Morphology;
import edu.stanford.nlp.tagger.maxent.MaxentTagger;
import edu.stanford.nlp.trees.TypedDependency;
import edu.stanford.nlp.util.logging.RedwoodConfiguration;
import java.lang.ref.SoftReference;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import matcha.text.EnglishTokenizer;
import matcha.text.PennTags;
import matcha.text.Sentence;
import matcha.text.SentenceParser;
import matcha.text.Token;

/** Stanford CoreNLP's tagger, neural dependency parser and lemmatiser, over our own tokens. */
public final class Teacher implements SentenceParser {
  private static final ThreadLocal<Morphology> MORPHOLOGY =
      ThreadLocal.withInitial(Morphology::new);
  private static SoftReference<Teacher> loaded = new SoftReference<>(null);

  private final MaxentTagger tagger;
  private final DependencyParser parser;

  private Teacher() {
    RedwoodConfiguration.empty().apply();
    CompletableFuture<MaxentTagger> loading =
        CompletableFuture.supplyAsync(() -> new MaxentTagger(MaxentTagger.DEFAULT_JAR_PATH));
    parser = DependencyParser.loadFromModelFile(DependencyParser.DEFAULT_MODEL);
    tagger = loading.join();
  }

  /** The teacher, which takes seconds to load and stays while memory allows. */
  public static synchronized Teacher load() {
    Teacher teacher = loaded.get();
    if (teacher == null) {
      teacher = new Teacher();
      loaded = new SoftReference<>(teacher);
    }
    return teacher;
  }

  /** The lemma of a tagged English word. */
  public static String lemma(Token token) {
    if (!token.pos.isContent() || token.shape == Token.Shape.CODE || token.form.length() < 3) {
      return token.form;
    }
    return MORPHOLOGY
        .get()
        .lemma(token.form, PennTags.ALL.get(token.tag), true)
        .toLowerCase(Locale.ROOT);
  }

  @Override
  public List<Sentence> parse(String text) {
    List<Sentence> sentences = EnglishTokenizer.split(text);
    for (Sentence sentence : sentences) {
      List<TaggedWord> tagged =
          tagger.tagSentence(
              sentence.tokens().stream()
                  .map(token -> new Word(text.substring(token.start, token.end)))
                  .toList());
      for (int i = 0; i < sentence.size(); i++) {
        PennTags.assign(sentence.get(i), PennTags.of(tagged.get(i).tag()));
      }
      for (TypedDependency arc : parser.predict(tagged).typedDependencies()) {
        sentence.get(arc.dep().index() - 1).head = arc.gov().index() - 1;
      }
    }
    return sentences;
  }
}

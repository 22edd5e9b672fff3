package matcha.text;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.regex.Pattern;
import org.apache.lucene.analysis.ja.JapaneseTokenizer;
import org.apache.lucene.analysis.ja.dict.UserDictionary;
import org.apache.lucene.analysis.ja.tokenattributes.BaseFormAttribute;
import org.apache.lucene.analysis.ja.tokenattributes.InflectionAttribute;
import org.apache.lucene.analysis.ja.tokenattributes.PartOfSpeechAttribute;
import org.apache.lucene.analysis.ja.tokenattributes.ReadingAttribute;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.jspecify.annotations.Nullable;

/** Splits Japanese into words with Kuromoji, after NFKC. Safe for concurrent use. */
public final class JapaneseWords {
  private static final Set<String> LIGHT_VERBS = Set.of("する", "ある", "いる", "なる", "できる");
  private static final String COMPOUND_PARTICLE = "助詞-格助詞-連語";
  private static final Set<String> HONORIFICS = Set.of("お", "ご");

  private static final Pattern OPTIONAL = Pattern.compile("・|(?<=...)ー$");

  private final @Nullable UserDictionary userDictionary;
  // A pool, not a thread-local: Solr's threads outlive the model.
  private final Queue<JapaneseTokenizer> idle = new ConcurrentLinkedQueue<>();

  /** Takes a user dictionary in Kuromoji's format and in NFKC, which may be empty. */
  public JapaneseWords(String userDictionary) throws IOException {
    this.userDictionary = UserDictionary.open(new StringReader(userDictionary));
  }

  /** The words of each sentence. */
  public List<List<Morpheme>> split(String text) {
    NormalizedText source = NormalizedText.of(text);
    List<List<Morpheme>> sentences = new ArrayList<>();
    JapaneseTokenizer tokenizer = open(source.text());
    try (tokenizer) {
      OffsetAttribute offsets = tokenizer.getAttribute(OffsetAttribute.class);
      PartOfSpeechAttribute partOfSpeech = tokenizer.getAttribute(PartOfSpeechAttribute.class);
      BaseFormAttribute baseForm = tokenizer.getAttribute(BaseFormAttribute.class);
      InflectionAttribute inflection = tokenizer.getAttribute(InflectionAttribute.class);
      List<Morpheme> words = new ArrayList<>();
      tokenizer.reset();
      while (tokenizer.incrementToken()) {
        String surface = source.text().substring(offsets.startOffset(), offsets.endOffset());
        if (!surface.isBlank()) {
          String inflected = inflection.getInflectionForm();
          String base = inflected == null ? null : baseForm.getBaseForm();
          String label = partOfSpeech.getPartOfSpeech();
          // The treebank reads について as a particle and a verb, each in its own bunsetsu.
          int cut =
              label.equals(COMPOUND_PARTICLE)
                      && words.size() + 1 < Sentence.MAX_TOKENS
                      && surface.length() > 2
                      && "にとを".indexOf(surface.charAt(0)) >= 0
                  ? 1
                  : 0;
          int start = offsets.startOffset();
          if (cut > 0) {
            append(words, word(surface.substring(0, cut), null, "助詞-格助詞-一般", null, start), source);
          }
          append(
              words,
              word(surface.substring(cut), base, cut > 0 ? "動詞-連語" : label, inflected, start + cut),
              source);
        }
        if (!words.isEmpty() && (endsSentence(surface) || words.size() >= Sentence.MAX_TOKENS)) {
          sentences.add(words);
          words = new ArrayList<>();
        }
      }
      if (!words.isEmpty()) {
        sentences.add(words);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    idle.add(tokenizer);
    return sentences;
  }

  /** How a text is read, in katakana; parts that the dictionary lacks stay as written. */
  private String reading(String text) throws IOException {
    StringBuilder reading = new StringBuilder();
    JapaneseTokenizer tokenizer = open(text);
    try (tokenizer) {
      tokenizer.reset();
      while (tokenizer.incrementToken()) {
        String known = tokenizer.getAttribute(ReadingAttribute.class).getReading();
        reading.append(known != null ? known : tokenizer.getAttribute(CharTermAttribute.class));
      }
    }
    idle.add(tokenizer);
    return reading.toString();
  }

  /**
   * What all spellings of a word share: its reading. A long vowel is a sound of its own, as in ビル
   * and ビール; only at the end of a long word is it optional.
   */
  public String key(String text) {
    try {
      return OPTIONAL
          .matcher(katakana(text.chars().anyMatch(Character::isIdeographic) ? reading(text) : text))
          .replaceAll("");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Whether one of two words has all the other's kanji. If not, they are two words, however alike
   * they sound.
   */
  public static boolean shareKanji(String a, String b) {
    return holdsKanjiOf(a, b) || holdsKanjiOf(b, a);
  }

  private static boolean holdsKanjiOf(String a, String b) {
    return b.chars().filter(Character::isIdeographic).allMatch(c -> a.indexOf(c) >= 0);
  }

  private static String katakana(String text) {
    char[] letters = text.toCharArray();
    for (int i = 0; i < letters.length; i++) {
      letters[i] += (char) (letters[i] >= 'ぁ' && letters[i] <= 'ゖ' ? 'ァ' - 'ぁ' : 0);
    }
    return new String(letters);
  }

  private JapaneseTokenizer open(String text) {
    JapaneseTokenizer tokenizer = idle.poll();
    if (tokenizer == null) {
      tokenizer = new JapaneseTokenizer(userDictionary, false, true, JapaneseTokenizer.Mode.NORMAL);
    }
    tokenizer.setReader(new StringReader(text));
    return tokenizer;
  }

  private static boolean endsSentence(String surface) {
    char last = surface.charAt(surface.length() - 1);
    return last == '。' || last == '?' || last == '!' || surface.indexOf('\n') >= 0;
  }

  private static Morpheme word(
      String surface,
      @Nullable String baseForm,
      String label,
      @Nullable String inflection,
      int start) {
    String base = baseForm == null ? surface : baseForm;
    boolean plain = base.charAt(0) >= 'ぁ' && base.charAt(0) != '・';
    Token.Shape shape = plain && !label.equals("名詞-数") ? Token.Shape.LOWER : Token.Shape.of(base);
    Morpheme.Kind kind =
        Morpheme.Kind.of(shape == Token.Shape.SYMBOL ? symbolLabel(base.charAt(0)) : label);
    Token token =
        new Token(
            plain ? base : base.toLowerCase(Locale.ROOT), start, start + surface.length(), shape);
    token.tag = kind.label().hashCode();
    token.pos = kind.pos() == Pos.VERB && LIGHT_VERBS.contains(base) ? Pos.OTHER : kind.pos();
    token.name = kind.name();
    return new Morpheme(
        token, kind, surface.hashCode(), inflection == null ? 0 : inflection.hashCode());
  }

  /** IPADIC knows most marks only at full width, and takes what NFKC makes of them for nouns. */
  private static String symbolLabel(char c) {
    return switch (Character.getType(c)) {
      case Character.START_PUNCTUATION -> "記号-括弧開";
      case Character.END_PUNCTUATION -> "記号-括弧閉";
      default -> c == '、' || c == ',' ? "記号-読点" : c == '。' ? "記号-句点" : "記号-一般";
    };
  }

  /** Joins an honorific prefix to its noun, which Kuromoji does only in some contexts. */
  private static void append(List<Morpheme> words, Morpheme word, NormalizedText source) {
    source.restoreOffsets(word.token());
    Morpheme last = words.isEmpty() ? null : words.get(words.size() - 1);
    Token noun = word.token();
    if (last == null
        || noun.pos != Pos.NOUN
        || !last.kind().label().startsWith("接頭詞")
        || last.token().end != noun.start
        || !HONORIFICS.contains(last.token().form)) {
      words.add(word);
      return;
    }
    Token joined =
        new Token(last.token().form + noun.form, last.token().start, noun.end, noun.shape);
    joined.tag = noun.tag;
    joined.pos = noun.pos;
    words.set(words.size() - 1, new Morpheme(joined, word.kind(), joined.form.hashCode(), 0));
  }
}

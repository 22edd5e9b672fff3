package matcha.wordnet;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import matcha.support.InputException;
import matcha.text.Language;
import matcha.text.NormalizedText;
import matcha.text.Pos;
import net.sf.extjwnl.JWNLException;
import net.sf.extjwnl.data.IndexWord;
import net.sf.extjwnl.data.POS;
import net.sf.extjwnl.data.Pointer;
import net.sf.extjwnl.data.PointerType;
import net.sf.extjwnl.data.Synset;
import net.sf.extjwnl.data.Word;
import net.sf.extjwnl.dictionary.Dictionary;
import org.jspecify.annotations.Nullable;

/** WordNet 3.0 in memory, with the words of one language. Look-ups are exact and take no time. */
public final class WordNet {
  private static final Set<String> OFFENSIVE = Set.of("obscenity", "ethnic slur", "disparagement");
  private static SoftReference<WordNet> english = new SoftReference<>(null);

  private final Map<String, Sense> byKey;

  /** The English dictionary that this is a translation of. */
  private @Nullable WordNet source;

  private final Map<String, List<Meaning>> meanings = new HashMap<>();
  private final Map<Sense, List<String>> members = new HashMap<>();
  private final Map<String, Set<String>> antonyms = new HashMap<>();
  private final Map<String, Set<String>> derived = new HashMap<>();

  /**
   * One sense of a word.
   *
   * @param weight how usual it is, in no unit
   */
  public record Meaning(Sense sense, float weight) {}

  private WordNet(Map<String, Sense> byKey) {
    this.byKey = byKey;
  }

  /** A language's dictionary: in English WordNet, and in either what the user's thesauri add. */
  public static WordNet of(Language language, Thesauri thesauri) throws IOException {
    boolean english = language == Language.ENGLISH;
    if (english && !thesauri.synsets().isEmpty()) {
      throw new InputException(
          "Japanese WordNet is for a Japanese corpus, and this one is English");
    }
    if (english && thesauri.groups().isEmpty()) {
      return english();
    }
    WordNet all =
        english
            ? english().copy()
            : thesauri.synsets().isEmpty()
                ? new WordNet(Map.of())
                : english().translated(thesauri.synsets());
    int number = all.byKey.size();
    for (Thesauri.Group group : thesauri.groups()) {
      Sense sense = new Sense("group", number++, Pos.OTHER, "", "");
      sense.group = group;
      all.members.put(sense, List.copyOf(group.offered()));
      for (String word : group.typed()) {
        List<Meaning> known = all.meanings.computeIfAbsent(word, key -> new ArrayList<>());
        // A group counts for as much as the word's usual sense.
        known.add(
            new Meaning(
                sense, (float) known.stream().mapToDouble(Meaning::weight).max().orElse(1)));
      }
    }
    return all;
  }

  private WordNet copy() {
    WordNet copy = new WordNet(byKey);
    meanings.forEach((word, senses) -> copy.meanings.put(word, new ArrayList<>(senses)));
    copy.members.putAll(members);
    copy.antonyms.putAll(antonyms);
    copy.derived.putAll(derived);
    return copy;
  }

  /** Princeton's WordNet, which takes seconds to load and stays while memory allows. */
  public static synchronized WordNet english() throws IOException {
    WordNet loaded = english.get();
    if (loaded == null) {
      loaded = new WordNet(new LinkedHashMap<>());
      try {
        Dictionary dictionary = Dictionary.getDefaultResourceInstance();
        loaded.load(dictionary);
        dictionary.close();
      } catch (JWNLException e) {
        throw new IOException("WordNet cannot be loaded", e);
      }
      english = new SoftReference<>(loaded);
    }
    return loaded;
  }

  /** The same senses with other words, given for each synset's key. */
  public WordNet translated(Map<String, List<String>> words) {
    WordNet translated = new WordNet(byKey);
    translated.source = this;
    words.forEach(
        (key, lemmas) -> {
          Sense sense = byKey.get(key);
          if (sense != null) {
            lemmas.forEach(
                lemma -> translated.add(lemma, sense, (float) Math.sqrt(1 + sense.uses)));
          }
        });
    return translated;
  }

  private void load(Dictionary dictionary) throws JWNLException {
    Map<String, Synset> synsets = new LinkedHashMap<>();
    for (POS pos : POS.getAllPOS()) {
      dictionary
          .getSynsetIterator(pos)
          .forEachRemaining(
              synset -> {
                String key = key(pos, synset.getOffset());
                synsets.put(key, synset);
                byKey.put(
                    key,
                    new Sense(
                        key,
                        byKey.size(),
                        Pos.ALL.get(pos.getId() - 1),
                        synset.getLexFileName(),
                        synset.getGloss()));
              });
    }
    synsets.forEach(
        (key, synset) -> {
          Sense sense = requireNonNull(byKey.get(key));
          sense.satellite = synset.getPOS() == POS.ADJECTIVE && synset.isAdjectiveCluster();
          for (Pointer pointer : synset.getPointers()) {
            link(sense, pointer, synsets);
          }
        });
    for (POS pos : POS.getAllPOS()) {
      for (Iterator<IndexWord> words = dictionary.getIndexWordIterator(pos); words.hasNext(); ) {
        IndexWord word = words.next();
        long[] offsets = word.getSynsetOffsets();
        for (int rank = 0; rank < offsets.length; rank++) {
          String key = key(pos, offsets[rank]);
          Sense sense = requireNonNull(byKey.get(key));
          int uses =
              requireNonNull(synsets.get(key)).getWords().stream()
                  .filter(member -> member.getLemma().equalsIgnoreCase(word.getLemma()))
                  .mapToInt(Word::getUseCount)
                  .sum();
          sense.uses += uses;
          add(word.getLemma(), sense, uses + 2f / (rank + 1));
        }
      }
    }
  }

  private void link(Sense sense, Pointer pointer, Map<String, Synset> synsets) {
    try {
      String key = key(pointer.getTargetPOS(), pointer.getTargetOffset());
      Sense target = requireNonNull(byKey.get(key));
      PointerType type = pointer.getType();
      sense.instance |= type == PointerType.INSTANCE_HYPERNYM;
      switch (type) {
        case HYPERNYM, INSTANCE_HYPERNYM -> sense.broader.add(target);
        case HYPONYM, INSTANCES_HYPONYM -> sense.narrower.add(target);
        case ANTONYM -> sense.opposites.add(target);
        case SIMILAR_TO -> sense.near.add(0, target);
        case VERB_GROUP, SEE_ALSO -> sense.near.add(target);
        case PART_MERONYM, MEMBER_MERONYM, SUBSTANCE_MERONYM -> sense.parts.add(target);
        case PART_HOLONYM, MEMBER_HOLONYM, SUBSTANCE_HOLONYM -> sense.wholes.add(target);
        case CATEGORY, ATTRIBUTE, DERIVATION, PERTAINYM -> sense.associated.add(target);
        case USAGE ->
            sense.offensive |=
                requireNonNull(synsets.get(key)).getWords().stream()
                    .anyMatch(usage -> OFFENSIVE.contains(usage.getLemma()));
        default -> {}
      }
      if (pointer.getSource() instanceof Word source
          && pointer.getTargetIndex() > 0
          && (type == PointerType.ANTONYM
              || type == PointerType.DERIVATION
              || type == PointerType.PERTAINYM)) {
        String from = NormalizedText.fold(source.getLemma());
        String to =
            NormalizedText.fold(
                requireNonNull(synsets.get(key))
                    .getWords()
                    .get(pointer.getTargetIndex() - 1)
                    .getLemma());
        Map<String, Set<String>> pairs = type == PointerType.ANTONYM ? antonyms : derived;
        pairs.computeIfAbsent(from, word -> new TreeSet<>()).add(to);
        pairs.computeIfAbsent(to, word -> new TreeSet<>()).add(from);
      }
    } catch (JWNLException e) {
      throw new IllegalStateException("WordNet has a broken link at " + sense.key, e);
    }
  }

  private static String key(POS pos, long offset) {
    return Long.toString(100_000_000 + offset).substring(1) + "-" + pos.getKey();
  }

  private void add(String lemma, Sense sense, float weight) {
    meanings.computeIfAbsent(lemma, word -> new ArrayList<>(2)).add(new Meaning(sense, weight));
    members.computeIfAbsent(sense, key -> new ArrayList<>(2)).add(lemma);
  }

  /** Every sense, in a fixed order. */
  public Collection<Sense> senses() {
    return byKey.values();
  }

  /** Every lemma, in no set order. */
  public Set<String> lemmas() {
    return meanings.keySet();
  }

  /** The senses of a lower-case lemma. */
  public List<Meaning> meanings(String lemma) {
    return meanings.getOrDefault(lemma, List.of());
  }

  /** The share that a sense has in a word's uses. */
  public double share(String lemma, Sense sense) {
    double all = 0;
    double own = 0;
    for (Meaning meaning : meanings(lemma)) {
      all += meaning.weight();
      own += meaning.sense() == sense ? meaning.weight() : 0;
    }
    // A word that a thesaurus only leads to has no senses of its own there.
    return own == 0 ? 1.0 / (1 + meanings(lemma).size()) : own / all;
  }

  /** The words for the usual sense of an English word, in a translated dictionary. */
  public List<String> translate(String word) {
    return source == null
        ? List.of()
        : source.meanings(word).stream()
            .max(Comparator.comparingDouble(Meaning::weight))
            .map(usual -> words(usual.sense()))
            .orElse(List.of());
  }

  /** Whether a word is often an insult or an obscenity. */
  public boolean isOffensive(String lemma) {
    return meanings(lemma).stream()
            .mapToDouble(meaning -> meaning.weight() * (meaning.sense().offensive ? 0.7 : -0.3))
            .sum()
        > 0;
  }

  /** The words of a sense. */
  public List<String> words(Sense sense) {
    return members.getOrDefault(sense, List.of());
  }

  /** A word's direct opposites. Outside English, links are known only between senses. */
  public Set<String> antonyms(String lemma) {
    return antonyms.isEmpty()
        ? linked(lemma, sense -> sense.opposites)
        : antonyms.getOrDefault(lemma, Set.of());
  }

  /** The words that share a root with a word. */
  public Set<String> derived(String lemma) {
    return derived.getOrDefault(lemma, Set.of());
  }

  /** The other words of the senses that some link leads to from any sense of a word. */
  public Set<String> linked(String lemma, Function<Sense, List<Sense>> link) {
    Set<String> words = new TreeSet<>();
    meanings(lemma)
        .forEach(
            meaning -> link.apply(meaning.sense()).forEach(sense -> words.addAll(words(sense))));
    words.remove(lemma);
    return words;
  }
}

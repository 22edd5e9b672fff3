package matcha.judge;

import java.util.List;

/**
 * The evidence for a candidate in the place of a typed word. A signal that a model cannot give is
 * 0. Models know signals by name, so a name must keep its meaning.
 */
public enum Signal {
  /** A dictionary has the two in one sense. */
  SYNONYM,
  /** The candidate is a kind of the word. */
  NARROWER,
  /** The word is a kind of the candidate. */
  BROADER,
  /** A dictionary has them in senses that are close. */
  NEAR,
  /** They share a root. */
  DERIVED,
  /** They are spellings of one word, or one is short for the other. */
  ALIAS,
  /** How usual the senses that link them are, for both. */
  STRENGTH,
  /** How usual the linking sense is for the candidate, by the dictionary. */
  USUAL,
  /** How well that sense fits the candidate in this corpus, beside its other senses. */
  DOMINANT,
  /** How many steps lie between the two senses. */
  STEPS,
  /** How many kinds the broader of the two senses has. */
  BREADTH,
  /** A thesaurus other than WordNet has the two in one group. */
  GROUP,
  /** That thesaurus is a synonyms.txt, and so was written for this site. */
  OWN_GROUP,
  /** That thesaurus has them as forms of one word. */
  SAME_WORD,
  /** WordNet has them as kinds of one thing. */
  COUSINS,
  /** They lie on opposite sides of a scale, or differ in a prefix that may negate. */
  OPPOSED,
  /** The candidate is a compound that ends in the word. */
  COMPOUND,
  /** How high each stands among the other's nearest words in the corpus. */
  CORPUS_RANK,
  /** The same by the encoder. */
  ENCODER_RANK,
  /** The greatest cosine of the candidate and any spelling of the word, in the corpus. */
  SPELT_LIKENESS,
  /** How high the candidate and any such spelling stand among each other's nearest words. */
  SPELT_RANK,
  /** The mean cosine of the candidate and the word's likeliest other candidates, in the corpus. */
  KIN,
  /** The same by the encoder. */
  ENCODER_KIN,
  /** How often the corpus lists them together, as in "red or blue". */
  LISTED,
  /** They are in one class, or are known alternatives. */
  RIVAL,
  /** The share of the word's nearest words that are its rivals. */
  CROWDED,
  /** The cosine of their window vectors. */
  WINDOW,
  /** The same for their output vectors. */
  OUTPUT,
  /** The same for their syntax vectors. */
  SYNTAX,
  /** The same for their topic vectors. */
  TOPIC,
  /** The same for the encoder's vectors. */
  ENCODER,
  /** How strongly they share passages. */
  TOGETHER,
  /** How much more often than by chance an arc joins the two. */
  JOINED,
  /** The share of their letters that they start with alike. */
  SAME_START,
  /** The same for their ends. */
  SAME_END,
  /** The share of their pairs of letters, or of their kanji, that both have. */
  SAME_LETTERS,
  /** They are terms with a word in common. */
  SAME_PART,
  /** That word is the last of both. */
  SAME_HEAD,
  /** Each of the two has one word that the other lacks, and the encoder gives those this cosine. */
  PART_ENCODER,
  /** A dictionary has those two words in one sense, or they are spellings of one word. */
  PART_SYNONYM,
  /** Those two are in one class, or are known alternatives. */
  PART_RIVAL,
  /** The logarithm of the word's count. */
  WORD_COUNT,
  /** How much rarer the candidate is, in logarithms; below 0 if it is commoner. */
  RARITY,
  /** The word's inverse document frequency. */
  WORD_IDF,
  /** The logarithm of the word's length. */
  WORD_LENGTH,
  /** The same for the candidate. */
  LENGTH,
  /** The logarithm of the number of the word's senses. */
  WORD_SENSES,
  /** The same for the candidate. */
  SENSES,
  /** The word is a name or a code. */
  WORD_NAME,
  /** The candidate is. */
  NAME,
  /** The word is a term of several words. */
  WORD_TERM,
  /** The candidate is. */
  TERM,
  /** The word is mostly a kind of person. */
  WORD_PERSON,
  /** The candidate is. */
  PERSON,
  /** The word is used as a noun here. */
  WORD_NOUN,
  /** The word is used as a verb here. */
  WORD_VERB,
  /** How often the candidate has the word's part of speech. */
  POS,
  /** The corpus lacks the word. */
  OUTSIDE,
  /** The logarithm of the corpus's length. */
  CORPUS_SIZE,
  /** The model is Japanese. */
  JAPANESE,
  /** The model has no encoder's vectors. */
  NO_ENCODER,
  /** The model has no senses, as one of version 3 has not. */
  NO_SENSES,
  /** The word has no context. */
  ALONE,
  /** It has, but its pairs are not to be used. */
  UNPAIRED,
  /** The chance that the word has a sense here that links it to the candidate. */
  SENSE_CHANCE,
  /** The logarithm of that. */
  SENSE_LOG_CHANCE,
  /** That chance as a share of the likeliest choice's. */
  SENSE_SHARE,
  /** That chance, times how usual the sense is for the candidate. */
  SENSE_USUAL,
  /** How near the best such sense is to the context. */
  SENSE_FIT,
  /** The chance that the word has none of the dictionary's senses here. */
  NO_SENSE_CHANCE,
  /** How near the candidate is to the senses that context chose. */
  SENSE_LIKENESS,
  /** The same by the encoder. */
  SENSE_ENCODER_LIKENESS,
  /** The first, less its nearness to the word's nearest sense. */
  SENSE_GAP,
  /** The same by the encoder. */
  SENSE_ENCODER_GAP,
  /** The chance of the likeliest choice among the word's senses. */
  SENSE_CLARITY,
  /** How near the candidate is to the clusters of the word's pairs that context chose. */
  USAGE_FIT,
  /** That, less its nearness to the nearest cluster. */
  USAGE_GAP,
  /** The most that the two words' pair vectors are closer than their word vectors. */
  PAIR_MAX,
  /** The mean of that over the partners. */
  PAIR_MEAN,
  /** How near the candidate is to what the word's pairs add to it. */
  PAIR_FIT,
  /** How much more often than by chance the word stands with its partners. */
  WORD_ARCS,
  /** The same for the candidate. */
  ARCS,
  /** How often the candidate would stand with them, if it did so as the word does. */
  EXPECTED_ARCS,
  /** The candidate's mutual information with the word on the left. */
  LEFT,
  /** The same with the word on the right. */
  RIGHT,
  /** How well the linked words predict the candidate. */
  SYNTAX_FIT,
  /** How well the nearby words predict the candidate. */
  WINDOW_FIT,
  /** The cosine of the candidate and the nearby words. */
  WINDOW_CONTEXT,
  /** The same among topics. */
  TOPIC_CONTEXT,
  /** The same by the encoder. */
  ENCODER_CONTEXT,
  /** How strongly the candidate shares passages with the nearby words. */
  COMPANY,
  /** The word's own nearness to the nearby words, in the corpus. */
  WORD_CONTEXT,
  /** The same by the encoder. */
  WORD_ENCODER_CONTEXT,
  /** The mean nearness of the word's candidates to the nearby words, in the corpus. */
  MEAN_CONTEXT,
  /** The greatest. */
  BEST_CONTEXT,
  /** The share of them that are further from those words than this one is. */
  CONTEXT_RANK,
  /** If it is a kind of the word, how much better it suits those words than the best other kind. */
  KIND_LEAD,
  /** If so, how much nearer to them it is than the word. */
  KIND_GAIN,
  /** If so, and if it shares passages with them, its cosine with the word. */
  KIND_COMPANY,
  /** The mean nearness of the word's candidates to the nearby words, by the encoder. */
  MEAN_ENCODER_CONTEXT,
  /** The greatest cosine that the encoder gives the word with any candidate. */
  BEST_ENCODER,
  /** The word is a part of a known term. */
  IN_TERM,
  /** It is that term's last word. */
  TERM_HEAD,
  /** A dictionary has that term. */
  TERM_LISTED,
  /** The cosine of the term and the word, in the corpus. */
  TERM_WORD,
  /** How much nearer the term is to the candidate than to the word. */
  TERM_GAIN,
  /** The same by the encoder. */
  TERM_ENCODER_GAIN,
  /** The term with the candidate in the word's place is a candidate for the term. */
  TERM_KIN,
  /** The word is written together with another, as a part of a compound. */
  ATTACHED,
  /** A content word follows the word, which is thus likely to modify it. */
  MODIFIER,
  /** One comes before it. */
  MODIFIED,
  /** The word is typed as its lemma is written. */
  AS_LEMMA,
  /** The two have one stem. */
  SAME_STEM,

  /** The candidate is another inflection of the word. */
  INFLECTED,
  /** It is the typed words, written as one. */
  MERGED,
  /** It is the typed word, written as two. */
  SPLIT,
  /** The logarithm of how often the corpus has those two side by side. */
  ADJACENT,
  /** It is the typed size, written otherwise. */
  UNIT,
  /** It is the typed number, in digits for letters. */
  DIGITS,
  /** It is the typed number, in letters for digits. */
  NUMERAL,
  /** It is read as the typed word is. */
  READING,
  /** The share of the typed characters that are hiragana. */
  HIRAGANA,
  /** One of the two has all the other's kanji. */
  SAME_KANJI,
  /** One of the two is the other's initials. */
  INITIALS,
  /** The shorter starts as the longer does, and has its letters in their order. */
  ABBREVIATES,
  /** It is a few edits from the typed word. */
  SPELLING,
  /** The number of those edits. */
  EDITS,
  /** The two have the same consonants. */
  SAME_SOUND,
  /** They have the same letters, in another order or number. */
  SHUFFLED,
  /** They differ only in the last letters, as forms of one word do. */
  OTHER_ENDING,
  /** How much likelier it is than the best other word that is as near in spelling or reading. */
  LEAD,
  /** The logarithm of the number of such words. */
  CONTENDERS,
  /** The logarithm of the candidate's count. */
  COUNT,
  /** The model does not know the typed word. */
  UNKNOWN,
  /** The corpus has it, but too seldom to learn it. */
  SELDOM,
  /** A dictionary or the encoder has it. */
  ESTABLISHED,
  /** It is a whole keyword, with a space or an end on each side. */
  KEYWORD,
  /** The share of its tokens that are function words. */
  FUNCTION_WORDS,
  /**
   * Of the documents that were clicked for the word and lack it, the share that has the candidate.
   */
  CLICKED,
  /** How many times the candidate's share of all documents that is, as a logarithm. */
  CLICK_LIFT,
  /** The logarithm of the number of those documents. */
  CLICK_COUNT,
  /** The share of the word's clicked documents that lack it. */
  CLICK_LACK,
  /** The cosine of the two words in the vectors that training started from. */
  BASE,
  /** How high the candidate stands among the word's nearest there. */
  BASE_RANK;

  /** All values, in order. */
  public static final List<Signal> ALL = List.of(values());
}

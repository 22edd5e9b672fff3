/**
 * The second stage: documents become lemmas and dependency arcs, spilled to disk as a {@link
 * matcha.parse.ParsedCorpus}. {@link matcha.parse.CorpusParser} runs it. CoreNLP is the {@link
 * matcha.parse.Teacher} of the English {@link matcha.parse.Student}; Japanese weights come from
 * {@link matcha.parse.BunsetsuTrainer}.
 */
package matcha.parse;

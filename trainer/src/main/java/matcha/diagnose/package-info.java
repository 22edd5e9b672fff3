/**
 * Compares a model with WordNet, after Tanaka and Tajima's study of concept relations in word
 * vectors, and says whether it is fit to deploy. {@link matcha.diagnose.Diagnosis} runs the parts.
 */
package matcha.diagnose;

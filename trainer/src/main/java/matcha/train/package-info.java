/** The last stage: {@link matcha.train.Trainer} runs the others and writes the model file. */
package matcha.train;

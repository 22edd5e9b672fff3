/**
 * Reads a model file. {@link matcha.model.ModelFormat} describes the file, {@link
 * matcha.model.Model} maps and checks it once, and a {@link matcha.model.ModelView} reads it for
 * one thread. The trainer writes; this package only reads.
 */
package matcha.model;

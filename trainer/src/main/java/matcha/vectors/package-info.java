/**
 * The fourth stage: words become vectors. Windows, syntax and topics each give a space of their
 * own, and {@link matcha.vectors.PairOffsets} moves word vectors towards their senses. All
 * arithmetic goes through {@link matcha.vectors.Kernels}.
 */
package matcha.vectors;

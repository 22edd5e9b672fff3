/** The one learned decision: the signals that are weighed, and the weights that a model carries. */
package matcha.judge;

/** The methods that the sense-vector paper compares itself with. Nothing here reaches a model. */
package matcha.baselines;

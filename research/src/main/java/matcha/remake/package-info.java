/** Remakes the weights that ship with Matcha. */
package matcha.remake;

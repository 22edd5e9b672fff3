/** The {@code matcha} command. Each class reads options and prints; the work is done elsewhere. */
package matcha.cli;

/**
 * Proposes other ways to write what was typed. Like the trainer's candidates, they go to the judge.
 */
package matcha.respell;

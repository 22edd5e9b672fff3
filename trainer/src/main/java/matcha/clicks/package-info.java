/** Learns from a click log which words people type, and what they mean by them. */
package matcha.clicks;

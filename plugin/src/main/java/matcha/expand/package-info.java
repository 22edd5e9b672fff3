/**
 * Decides what to add to a query, with no search engine in sight.
 *
 * <p>An {@link matcha.expand.Expander} turns text into an {@link matcha.expand.Expansion} of two
 * tiers: substitutes, which stand in for a typed word and so add hits, and related words, which
 * only reorder. {@link matcha.expand.Settings} and {@link matcha.expand.Rules} steer it. The result
 * depends on nothing else, and so is the same on every shard.
 */
package matcha.expand;

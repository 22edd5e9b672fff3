/** Plumbing that every stage uses: errors for users, progress, threads and files. */
package matcha.support;

/** Takes a trained model to Solr: as files in its home, or as a synonym list. */
package matcha.deploy;

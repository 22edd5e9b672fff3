/** A pretrained sentence encoder, as a witness at training time. It never reaches the plugin. */
package matcha.encoder;

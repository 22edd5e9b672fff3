package matcha.model;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks the types that keep working in later releases. Other public types are for the trainer, and
 * may change.
 */
@Documented
@Target(ElementType.TYPE)
public @interface Api {}

/**
 * What strict mode refuses in a statement: whatever Cloud Spanner's reference does not describe. The checks stand apart
 * from the analyzer, which so has one dialect. The rules for schemas and for the size of writes are with their own code.
 */
@NullMarked
package dev.pitwall.engine.strict;

import org.jspecify.annotations.NullMarked;

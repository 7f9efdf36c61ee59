/**
 * Evaluates expressions over batches. The first rows of a small query go through the interpreter; after that, generated
 * loops take over. They may evaluate more than SQL's rules ask, so when one raises an error the interpreter runs that
 * batch again, and only its errors count.
 */
@NullMarked
package dev.pitwall.kernel.expression;

import org.jspecify.annotations.NullMarked;

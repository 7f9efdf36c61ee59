/** The engine's store, which is opened when first needed, and the transactions in which a session's statements run. */
@NullMarked
package dev.pitwall.engine.transaction;

import org.jspecify.annotations.NullMarked;

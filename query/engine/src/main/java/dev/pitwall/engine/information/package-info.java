/** What the engine tells of its own tables. */
@NullMarked
package dev.pitwall.engine.information;

import org.jspecify.annotations.NullMarked;

/** What belongs to one session: its temporary tables, views and functions, and its settings. */
@NullMarked
package dev.pitwall.engine.definition;

import org.jspecify.annotations.NullMarked;

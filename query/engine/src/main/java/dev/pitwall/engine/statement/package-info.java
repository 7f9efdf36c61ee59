/** What every kind of statement is given to run with, and what it gives back. */
@NullMarked
package dev.pitwall.engine.statement;

import org.jspecify.annotations.NullMarked;

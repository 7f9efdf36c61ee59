/** The {@code pitwall} command: its options, and the wiring from them to an engine and a script or a prompt. */
@NullMarked
package dev.pitwall.cli;

import org.jspecify.annotations.NullMarked;

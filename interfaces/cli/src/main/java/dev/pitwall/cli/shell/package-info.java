/** The interactive prompt. Nothing outside this package opens a terminal, so scripts do not pay for one. */
@NullMarked
package dev.pitwall.cli.shell;

import org.jspecify.annotations.NullMarked;

/** Runs statements and scripts for the command line: results to one stream, and all else to the other. */
@NullMarked
package dev.pitwall.cli.run;

import org.jspecify.annotations.NullMarked;

/**
 * Finds and reads files. {@link dev.pitwall.io.FileFinder} turns what a user wrote into {@link
 * dev.pitwall.io.InputFile}s, and readers see nothing else, so they do not know where the bytes are kept.
 *
 * <p>Every failure is a {@link dev.pitwall.core.error.SqlException} that names the file. Interrupting a thread neither
 * stops nor breaks a read.
 */
@NullMarked
package dev.pitwall.io;

import org.jspecify.annotations.NullMarked;

/**
 * A set of files as one table. What does not depend on the format is done here once: finding the files, choosing the
 * format, the {@code _file} column and filters on it. A {@link dev.pitwall.files.FileFormat} supplies the rest.
 */
@NullMarked
package dev.pitwall.files;

import org.jspecify.annotations.NullMarked;

/** What the user said about the files, checked before any of them is read. An absent option is left to inference. */
@NullMarked
package dev.pitwall.csv.options;

import org.jspecify.annotations.NullMarked;

/** Generated files, made once and kept. */
@NullMarked
package dev.pitwall.bench.data;

import org.jspecify.annotations.NullMarked;

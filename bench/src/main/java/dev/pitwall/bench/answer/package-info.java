/** What queries return, and when two databases agree. */
@NullMarked
package dev.pitwall.bench.answer;

import org.jspecify.annotations.NullMarked;

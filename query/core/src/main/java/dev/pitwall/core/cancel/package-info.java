/** How code that knows nothing of queries, such as a function, sees that its query has been stopped. */
@NullMarked
package dev.pitwall.core.cancel;

import org.jspecify.annotations.NullMarked;

/** How the keys are cut into splits, and which group holds each. */
@NullMarked
package dev.pitwall.store.split;

import org.jspecify.annotations.NullMarked;

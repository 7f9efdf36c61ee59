/** The passes that rewrite a logical plan into a cheaper one without needing statistics. */
@NullMarked
package dev.pitwall.planner.optimizer.rewrite;

import org.jspecify.annotations.NullMarked;

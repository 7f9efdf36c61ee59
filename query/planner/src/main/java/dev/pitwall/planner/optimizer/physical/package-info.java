/** The last passes: choosing operators, telling scans what they may skip, and cutting the plan into fragments. */
@NullMarked
package dev.pitwall.planner.optimizer.physical;

import org.jspecify.annotations.NullMarked;

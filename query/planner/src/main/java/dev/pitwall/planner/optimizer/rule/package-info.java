/** Rewrites that need to see only one node and its inputs. */
@NullMarked
package dev.pitwall.planner.optimizer.rule;

import org.jspecify.annotations.NullMarked;

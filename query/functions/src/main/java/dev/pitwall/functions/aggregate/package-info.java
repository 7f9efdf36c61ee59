/**
 * The aggregate functions. The common ones keep their state in primitive arrays indexed by group; the others keep an
 * object for each group.
 */
@NullMarked
package dev.pitwall.functions.aggregate;

import org.jspecify.annotations.NullMarked;

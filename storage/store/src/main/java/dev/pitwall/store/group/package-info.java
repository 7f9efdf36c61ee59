/**
 * A group is one log and what it orders: the locks and the timestamps of the splits that it holds. Every change is a
 * record in some group's log before it is applied, and applying it depends on nothing but the records before it.
 */
@NullMarked
package dev.pitwall.store.group;

import org.jspecify.annotations.NullMarked;

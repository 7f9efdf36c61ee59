/**
 * Two-phase locks on columns of key ranges, with wound-wait.
 *
 * <p>Guarantees: no two live transactions hold conflicting locks; no deadlock lasts; and a transaction that keeps its
 * age when it retries ends up the oldest, which nothing aborts.
 *
 * <p>A transaction waits as long as it must for an older one. It waits only a short while for a younger one, and then
 * wounds it: the younger is aborted, unless it has begun to commit, when it needs no further lock. Every cycle of waits
 * has an edge from older to younger, so every cycle is broken. The short wait lets transactions queue on a hot row.
 *
 * <p>Lock order: a table's monitor and a locker's are never held together, and neither are two tables'.
 *
 * <p>A race, worked: A wounds B while B asks a table for a lock. B tells its locker of the table first, and then checks
 * under the table's monitor that it is still active. A marks B aborted first, and then frees B's locks in each table that
 * B has told of. So either B sees the mark and gets no lock, or A finds the table and frees the lock.
 */
@NullMarked
package dev.pitwall.store.lock;

import org.jspecify.annotations.NullMarked;

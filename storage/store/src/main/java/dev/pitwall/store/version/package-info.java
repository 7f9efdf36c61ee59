/**
 * Every version of every row, in RocksDB.
 *
 * <table>
 *   <caption>The column families</caption>
 *   <tr><td>rows<td>key<td>its newest version, unless that is a deletion
 *   <tr><td>graves<td>key<td>its newest deletion
 *   <tr><td>history<td>timestamp, key<td>the version that this commit replaced
 *   <tr><td>default<td>name<td>notes, such as how much of each log has been applied
 * </table>
 *
 * <p>So a read of the present is one lookup, and a scan of it passes over no old version and no deleted row. The history
 * is written in order, is the record of which keys each commit changed, and is collected by cutting off its start.
 *
 * <p>Small batches wait in a {@code Backlog} before RocksDB gets them. {@code RecentRows} and {@code Vacancies}
 * only spare it lookups.
 *
 * <p>Nothing here knows of locks or of commits in flight. A caller reads at a timestamp only once all that will ever
 * commit at or below it, in the keys that it reads, has been applied.
 */
@NullMarked
package dev.pitwall.store.version;

import org.jspecify.annotations.NullMarked;

/**
 * Rows under ordered keys, with versions and externally consistent transactions. It knows no SQL.
 *
 * {@snippet :
 * long committedAt = store.run(transaction -> {
 *     Cells before = transaction.read(key, Access.reading(table, Columns.ALL).toWrite(Columns.ALL));
 *     transaction.write(table, Write.put(key, next(before)));
 * });
 * Cells then = store.snapshotAt(committedAt).read(key);
 * }
 *
 * <p>A transaction locks what it reads and buffers what it writes. {@code Commit} then locks the writes, takes a timestamp
 * and logs them. A snapshot takes no lock: it waits only for commits in flight at or below its timestamp.
 *
 * <p>{@code DiskSpace} admits each record to the log, so that a full disk refuses a commit rather than stop the store.
 *
 * <p>Every group is in this process, and they share one RocksDB. So there are no leases, a split moves without copying,
 * and recovery settles every prepared transaction before anything is served, which is why no lock is logged.
 */
@NullMarked
package dev.pitwall.store;

import org.jspecify.annotations.NullMarked;

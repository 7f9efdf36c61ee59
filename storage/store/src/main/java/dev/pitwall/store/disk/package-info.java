/** The files of a data folder, apart from those of RocksDB. docs/storage.md gives their formats. */
@NullMarked
package dev.pitwall.store.disk;

import org.jspecify.annotations.NullMarked;

/** Values as the bytes of keys and cells. docs/storage.md gives the formats, which every later release must read. */
@NullMarked
package dev.pitwall.tables.format;

import org.jspecify.annotations.NullMarked;

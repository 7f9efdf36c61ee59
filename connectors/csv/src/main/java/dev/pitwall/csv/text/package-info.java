/**
 * From bytes to records. Everything here works on UTF-8 in place: a field is a range of the read buffer, and a file in
 * another encoding is first dressed up as a UTF-8 one. Nothing here knows of headers, columns or types.
 */
@NullMarked
package dev.pitwall.csv.text;

import org.jspecify.annotations.NullMarked;

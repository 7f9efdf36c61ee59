/**
 * Results as text: tables, CSV and JSON lines.
 *
 * <p>Values go from vectors straight into UTF-8 bytes, and every format streams, so a result of any length takes little
 * memory. Only a table on a terminal leaves anything out.
 */
@NullMarked
package dev.pitwall.cli.format;

import org.jspecify.annotations.NullMarked;

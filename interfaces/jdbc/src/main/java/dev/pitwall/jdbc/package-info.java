/**
 * The embedded JDBC driver. A connection is an engine {@link dev.pitwall.engine.Session}, and a result set is a cursor
 * over its batches.
 *
 * <p>Values leave through {@code ToJava} and enter through {@code FromJava}, and neither changes one: a conversion that
 * would lose something fails. The bulk of JDBC's interfaces, which needs no state, is in {@link dev.pitwall.jdbc.base}.
 */
@NullMarked
package dev.pitwall.jdbc;

import org.jspecify.annotations.NullMarked;

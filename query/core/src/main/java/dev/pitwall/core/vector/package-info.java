/**
 * Columns of values in primitive arrays, and the batches of them that flow through a query.
 *
 * <p>A vector is flat, or it is a list of row numbers into a flat one. That second form is at once a dictionary
 * encoding, a constant, and the selection that a filter or a join leaves, so none of those copies a value.
 *
 * <p><b>Vectors are borrowed.</b> A batch is valid until its producer is asked for the next one, so that producers can
 * refill arrays that are still in the processor's cache. Whoever keeps rows copies them into a {@link
 * dev.pitwall.core.vector.VectorBuilder}. Nobody writes to an array that they were lent.
 *
 * <p><b>One object, one content.</b> A producer that refills an array wraps it in a new vector. Meeting the same vector
 * again therefore means the same values, and work done for a dictionary can be kept from one batch to the next.
 *
 * <p>Arrays may be longer than the vector. What lies under a NULL is arbitrary, but a range there is within bounds.
 */
@NullMarked
package dev.pitwall.core.vector;

import org.jspecify.annotations.NullMarked;

/**
 * Statistics for the optimizer. A scan of a table gives its {@code Summary}, which the catalog stores. Commits then count
 * the rows that they change, which keeps the table's size current and tells when another scan is due.
 *
 * <p>There are no histograms: values are taken to be spread evenly between a column's bounds.
 */
@NullMarked
package dev.pitwall.tables.statistics;

import org.jspecify.annotations.NullMarked;

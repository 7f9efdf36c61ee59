/**
 * Finds the table in a file from its first rows: the dialect, what stands above the header, the header itself, and a
 * footer. A sample is enough here, because a later row that contradicts the layout is an error.
 * Types, which a later row could change, are left to the survey.
 */
@NullMarked
package dev.pitwall.csv.layout;

import org.jspecify.annotations.NullMarked;

/**
 * CSV and TSV files as tables, with no options needed for what people really save.
 *
 * <p>Opening a table finds each file's {@linkplain dev.pitwall.csv.layout layout} from its first rows, and then
 * {@linkplain dev.pitwall.csv.survey surveys} every row for types, errors and record boundaries. A scan reads the
 * surveyed partitions in parallel and converts only the columns and rows that the query asks for.
 *
 * <p>Two rules hold throughout: inference never changes a value, and what has two readings is an error that names the
 * option to settle it. Compressed files and delimiters of several bytes are refused.
 */
@NullMarked
package dev.pitwall.csv;

import org.jspecify.annotations.NullMarked;

package dev.pitwall.store.data;

import java.util.List;

/**
 * One stretch of a scan. It may have no rows although more follow.
 *
 * @param rest what the scan has yet to read, which is empty at its end
 */
public record Page(List<Row> rows, KeyRange rest) {}

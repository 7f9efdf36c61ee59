package dev.pitwall.csv.survey;

import dev.pitwall.csv.text.Defect;

/**
 * A record that is no row of the table.
 *
 * @param rejectable false if the records after it cannot be trusted either
 */
public record BadRow(Defect defect, long offset, String text, boolean rejectable) {}

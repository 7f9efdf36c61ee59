package dev.pitwall.schema.model;

/** @param column the id of a column of the table */
public record KeyPart(int column, boolean descending) {}

package dev.pitwall.csv.survey;

/** A stretch of a file from the start of one record to the start of another. */
public record Partition(TableShape.Member member, long start, long end, long rowCount, boolean hasRejects) {}

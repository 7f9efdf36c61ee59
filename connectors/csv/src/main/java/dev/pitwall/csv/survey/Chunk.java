package dev.pitwall.csv.survey;

/** The records of a file that start from {@code start} up to {@code stop}. Neither need be the start of a record. */
record Chunk(TableShape.Member member, long start, long stop) {
    boolean isFirst() {
        return start == member.layout().start();
    }
}

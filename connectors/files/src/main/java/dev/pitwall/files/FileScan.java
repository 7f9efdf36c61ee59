package dev.pitwall.files;

import dev.pitwall.io.FileSlot;
import dev.pitwall.source.Scan;

/** A scan in which no partition spans two files. A {@link FileSlot} for each reader bounds the open handles. */
public interface FileScan extends Scan {
    /** The partition's file, as a place in the list that was opened. */
    int fileOf(int partition);
}

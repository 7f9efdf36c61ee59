package dev.pitwall.io;

/** One version of a file, as it was when it was found. It holds no resource until it is opened. */
public interface InputFile {
    /** The path as the user would write it: relative if theirs was. Errors and {@code _file} show it. */
    String name();

    long size();

    /** What is learnt from the file's content may be kept under this key. */
    Version version();

    /** Fails if the file is no longer this version. */
    OpenFile open();

    /**
     * Equal only for the same content in the same place, as far as the storage can tell.
     *
     * @param location absolute
     * @param stamp changes whenever the file is written or replaced
     */
    record Version(String location, long size, String stamp) {}
}

package dev.pitwall.parquet.encoding;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;

/** Errors about a file's content. They are raised where the file is unknown, and named on the way out. */
public final class Problems {
    private Problems() {}

    public static SqlException malformed(String fault) {
        return new SqlException(ErrorCode.DATA_LOSS, fault);
    }

    public static SqlException malformed(String fault, Throwable original) {
        return new SqlException(ErrorCode.DATA_LOSS, fault, original);
    }

    static SqlException pageTooShort() {
        return malformed("a page ends before its last value");
    }

    /** Says where an error about content arose. Those of the storage and of the memory budget are complete. */
    public static SqlException locate(SqlException problem, String place) {
        if (problem.code() != ErrorCode.DATA_LOSS
                && problem.code() != ErrorCode.OUT_OF_RANGE
                && problem.code() != ErrorCode.UNIMPLEMENTED) {
            return problem;
        }
        SqlException located =
                new SqlException(problem.code(), "Cannot read " + place + ": " + problem.getMessage(), problem);
        if (problem.code() == ErrorCode.DATA_LOSS) {
            located.because("The file is damaged, or its writer broke the rules of the format.");
        }
        problem.reason().ifPresent(located::because);
        return located.hint(problem.hint());
    }
}

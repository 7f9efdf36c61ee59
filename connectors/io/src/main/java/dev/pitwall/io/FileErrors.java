package dev.pitwall.io;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Failures of the storage, in users' terms. */
public final class FileErrors {
    private FileErrors() {}

    public static SqlException cannotRead(String name, IOException failure) {
        return switch (failure) {
            case NoSuchFileException _ -> new SqlException(ErrorCode.NOT_FOUND, "File not found: " + name, failure);
            case AccessDeniedException _ ->
                new SqlException(ErrorCode.PERMISSION_DENIED, "No permission to read " + name, failure);
            case FileSystemException system
            when system.getReason() != null ->
                new SqlException(ErrorCode.UNAVAILABLE, "Cannot read " + name + ": " + system.getReason(), failure);
            default -> new SqlException(ErrorCode.UNAVAILABLE, "Cannot read " + name + ": " + failure, failure);
        };
    }

    public static SqlException changed(String name) {
        return new SqlException(ErrorCode.FAILED_PRECONDITION, name + " changed while it was being read")
                .hint("Run the statement again when the file is complete.");
    }
}

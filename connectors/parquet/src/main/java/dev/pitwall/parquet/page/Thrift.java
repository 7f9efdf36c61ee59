package dev.pitwall.parquet.page;

import static dev.pitwall.parquet.encoding.Problems.malformed;

import dev.pitwall.core.error.SqlException;
import shaded.parquet.org.apache.thrift.TBase;
import shaded.parquet.org.apache.thrift.TConfiguration;
import shaded.parquet.org.apache.thrift.TException;
import shaded.parquet.org.apache.thrift.protocol.TCompactProtocol;
import shaded.parquet.org.apache.thrift.transport.TTransport;
import shaded.parquet.org.apache.thrift.transport.TTransportException;

/**
 * Parses the format's Thrift structures. The library's own entry points would believe any length up to 100 MB and
 * allocate for it; this transport holds every length to the bytes that are really left.
 */
public final class Thrift {
    private Thrift() {}

    /** Fills {@code structure} from the window's position, and leaves the window just after it. */
    public static <T extends TBase<?, ?>> T read(T structure, FileWindow window, String what) {
        try {
            structure.read(new TCompactProtocol(new Transport(window), window.remaining(), window.remaining()));
            return structure;
        } catch (SqlException e) {
            throw e;
        } catch (TException | RuntimeException | StackOverflowError e) {
            // The library skips unknown fields by recursion, and fails in many ways on bytes that are not Thrift.
            throw malformed(what + " cannot be parsed", e)
                    .because("The file is damaged, or uses an encoding, codec or type that Pitwall does not know.");
        }
    }

    private static final class Transport extends TTransport {
        private final FileWindow window;

        Transport(FileWindow window) {
            this.window = window;
        }

        @Override
        public int read(byte[] target, int offset, int length) throws TTransportException {
            checkReadBytesAvailable(length);
            window.read(target, offset, length);
            return length;
        }

        @Override
        public void checkReadBytesAvailable(long length) throws TTransportException {
            if (length < 0 || length > window.remaining()) {
                throw new TTransportException(TTransportException.END_OF_FILE);
            }
        }

        @Override
        public TConfiguration getConfiguration() {
            return TConfiguration.DEFAULT;
        }

        @Override
        public boolean isOpen() {
            return true;
        }

        @Override
        public void open() {}

        @Override
        public void close() {}

        @Override
        public void updateKnownMessageSize(long size) {}

        @Override
        public void resetMessageSizeAndConsumedBytes(long size) {}

        @Override
        public void write(byte[] source, int offset, int length) {
            throw new UnsupportedOperationException();
        }
    }
}

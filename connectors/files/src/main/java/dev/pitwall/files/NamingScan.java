package dev.pitwall.files;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.core.vector.DictionaryVector;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.io.InputFile;
import dev.pitwall.source.Scan;
import dev.pitwall.source.ScanReader;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Adds {@code _file} to a format's scan.
 *
 * @param place where it stands among the requested columns
 */
record NamingScan(FileScan scan, List<InputFile> files, int place) implements Scan {
    @Override
    public int partitionCount() {
        return scan.partitionCount();
    }

    @Override
    public ScanReader newReader() {
        ScanReader reader = scan.newReader();
        return new ScanReader() {
            private @Nullable FlatVector name;

            @Override
            public void open(int partition) {
                String text = files.get(scan.fileOf(partition)).name();
                name = Vector.of(ScalarType.STRING, List.of(Utf8.of(text)));
                reader.open(partition);
            }

            @Override
            public int nextBatch() {
                return reader.nextBatch();
            }

            @Override
            public Vector read(int column, int[] rows, int count) {
                if (column == place) {
                    return DictionaryVector.repeat(requireNonNull(name), count);
                }
                return reader.read(column < place ? column : column - 1, rows, count);
            }

            @Override
            public void close() {
                reader.close();
            }
        };
    }

    @Override
    public void close() {
        scan.close();
    }
}

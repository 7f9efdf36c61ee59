package dev.pitwall.parquet.column;

import static dev.pitwall.parquet.encoding.Problems.malformed;

import dev.pitwall.parquet.encoding.Buffers;
import dev.pitwall.parquet.footer.RowGroup;
import dev.pitwall.parquet.schema.Shape.Leaf;

/** A leaf inside lists or structs. For the wanted rows it gives the levels of every entry, and collects the values. */
final class NestedLeaf {
    private static final int BLOCK_SIZE = 1024;

    private final Leaf leaf;
    private final LeafValues values;
    private final Workspace workspace;
    private final Buffers buffers;

    // The levels that are decoded but not yet passed.
    private final int[] blockRepetitions;
    private final int[] blockDefinitions;
    private int blockSize;
    private int blockPosition;
    private int leftInPage;

    /** The row of the last entry that was passed. */
    private long row;

    private int rowsFound;
    private boolean isRowWanted;
    private byte[] repetitions = {};
    private byte[] definitions = {};
    private int entryCount;

    NestedLeaf(Leaf leaf, Workspace workspace, Buffers buffers) {
        this.leaf = leaf;
        this.values = new LeafValues(leaf, workspace, buffers);
        this.workspace = workspace;
        this.buffers = buffers;
        blockRepetitions = buffers.fit(new int[0], BLOCK_SIZE);
        blockDefinitions = buffers.fit(new int[0], BLOCK_SIZE);
    }

    void open(RowGroup rowGroup) {
        values.open(rowGroup);
        blockSize = 0;
        blockPosition = 0;
        leftInPage = 0;
        row = -1;
    }

    LeafValues values() {
        return values;
    }

    int entryCount() {
        return entryCount;
    }

    byte[] repetitions() {
        return repetitions;
    }

    byte[] definitions() {
        return definitions;
    }

    void read(long batchStart, int[] rows, int count) {
        values.startBatch();
        entryCount = 0;
        rowsFound = 0;
        isRowWanted = false;
        // A row may go on in the next page, so it is complete only when another starts or the chunk ends.
        do {
            long nextWanted = rowsFound < count ? batchStart + rows[rowsFound] : row + 1;
            if (blockPosition == blockSize && !nextBlock(nextWanted)) {
                break;
            }
            passBlock(batchStart, rows, count);
        } while (blockPosition == blockSize);
        if (rowsFound < count) {
            throw malformed("the pages end before the last row");
        }
    }

    /** Passes entries to the end of the block, or to the start of the row after the last wanted one. */
    private void passBlock(long batchStart, int[] rows, int count) {
        repetitions = buffers.fit(repetitions, (long) entryCount + blockSize);
        definitions = buffers.fit(definitions, (long) entryCount + blockSize);
        int maxRepetition = leaf.levels().repetition();
        int present = leaf.levels().present();
        int[] places = workspace.valuePlaces;
        int wantedValues = 0;
        int passedValues = 0;
        for (; blockPosition < blockSize; blockPosition++) {
            int repetition = blockRepetitions[blockPosition];
            int definition = blockDefinitions[blockPosition];
            if (repetition == 0) {
                if (rowsFound == count) {
                    break;
                }
                isRowWanted = ++row == batchStart + rows[rowsFound];
                rowsFound += isRowWanted ? 1 : 0;
            }
            if (repetition > maxRepetition || definition > present || row < 0) {
                throw malformed("a value has impossible levels");
            }
            int hasValue = definition == present ? 1 : 0;
            if (isRowWanted) {
                repetitions[entryCount] = (byte) repetition;
                definitions[entryCount++] = (byte) definition;
                places[wantedValues] = passedValues;
                wantedValues += hasValue;
            }
            passedValues += hasValue;
        }
        values.takeAmong(passedValues, places, wantedValues);
    }

    private boolean nextBlock(long nextWantedRow) {
        while (leftInPage == 0) {
            if (!values.pages().hasNext()) {
                return false;
            }
            int entries = values.pages().next();
            long pageRows = leaf.levels().repetition() == 0
                    ? entries
                    : values.pages().rowCount().orElse(0);
            if (pageRows > 0 && pageRows <= entries && row + pageRows < nextWantedRow) {
                row += pageRows;
                isRowWanted = false;
            } else {
                values.loadPage();
                leftInPage = entries;
            }
        }
        blockSize = Math.min(leftInPage, BLOCK_SIZE);
        blockPosition = 0;
        leftInPage -= blockSize;
        values.page().repetitions().read(blockRepetitions, 0, blockSize);
        values.page().definitions().read(blockDefinitions, 0, blockSize);
        return true;
    }
}

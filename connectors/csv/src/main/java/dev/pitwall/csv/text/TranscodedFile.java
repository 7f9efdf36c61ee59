package dev.pitwall.csv.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.io.FileErrors;
import dev.pitwall.io.InputFile;
import dev.pitwall.io.OpenFile;
import dev.pitwall.source.SourceContext;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.Arrays;

/**
 * A file in another encoding, seen as UTF-8 that can be read at any offset. One pass notes where each block starts in
 * both forms, and a read decodes the blocks that it touches. Nothing is copied to disk.
 */
final class TranscodedFile implements InputFile {
    private static final int BLOCK_BYTES = 64 << 10;

    private final InputFile stored;
    private final Charset charset;
    private final long[] storedOffsets;
    private final long[] offsets;
    private int indexedBlocks;
    private long line = 1;
    private boolean afterCarriageReturn;

    private TranscodedFile(InputFile stored, Charset charset) {
        this.stored = stored;
        this.charset = charset;
        int blocks = Math.toIntExact(Math.ceilDiv(stored.size(), BLOCK_BYTES));
        storedOffsets = new long[blocks + 1];
        offsets = new long[blocks + 1];
    }

    static TranscodedFile of(InputFile stored, Charset charset, SourceContext context) {
        if (hasState(charset)) {
            throw SqlException.unsupported("Reading " + stored.name() + " as " + charset)
                    .because("In that encoding the meaning of a byte depends on marks before it.")
                    .hint("Name the byte order, as in encoding => 'UTF-16LE', or save the file as UTF-8.");
        }
        TranscodedFile file = new TranscodedFile(stored, charset);
        try (OpenFile open = stored.open()) {
            // The blocks are indexed one at a time. As tasks, they show progress and can be cancelled.
            context.runInParallel(file.offsets.length - 1, _ -> file.indexNextBlock(open));
        }
        return file;
    }

    @Override
    public String name() {
        return stored.name();
    }

    @Override
    public long size() {
        return offsets[offsets.length - 1];
    }

    @Override
    public Version version() {
        return stored.version();
    }

    @Override
    public OpenFile open() {
        return new Handle();
    }

    /** An encoding with shifts or a byte-order mark spends fewer bytes on a second character than on the first. */
    private static boolean hasState(Charset charset) {
        if (!charset.canEncode()) {
            return true;
        }
        return charset.encode("一一").remaining() != 2 * charset.encode("一").remaining();
    }

    private synchronized void indexNextBlock(OpenFile file) {
        long start = storedOffsets[indexedBlocks];
        long end = Math.min(stored.size(), (indexedBlocks + 1L) * BLOCK_BYTES);
        ByteBuffer bytes = ByteBuffer.wrap(file.read(start, (int) (end - start)));
        CharsetDecoder decoder = charset.newDecoder();
        CharBuffer characters = CharBuffer.allocate((int) Math.ceil(bytes.remaining() * decoder.maxCharsPerByte()));
        CoderResult result = decoder.decode(bytes, characters, end == stored.size());
        String text = characters.flip().toString();
        if (result.isError()) {
            throw new Defect(
                            line + lineEnds(text),
                            String.format("the text is not %s: byte 0x%02X", charset, bytes.get()),
                            "The file is in another encoding, or is truncated.",
                            "Set the encoding option to the encoding that the file was saved in.")
                    .in(name());
        }
        line += lineEnds(text);
        afterCarriageReturn = text.endsWith("\r");
        storedOffsets[indexedBlocks + 1] = start + bytes.position();
        offsets[indexedBlocks + 1] = offsets[indexedBlocks] + text.getBytes(UTF_8).length;
        indexedBlocks++;
    }

    private int lineEnds(String text) {
        int count = 0;
        char previous = afterCarriageReturn ? '\r' : ' ';
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            count += character == '\r' || (character == '\n' && previous != '\r') ? 1 : 0;
            previous = character;
        }
        return count;
    }

    private final class Handle implements OpenFile {
        private final OpenFile file = stored.open();
        private long blockStart;
        private byte[] block = {};

        @Override
        public synchronized void read(long position, byte[] target, int offset, int length) {
            int done = 0;
            while (done < length) {
                long at = position + done;
                if (at < blockStart || at >= blockStart + block.length) {
                    decodeBlockAt(at);
                }
                int count = (int) Math.min(length - done, blockStart + block.length - at);
                System.arraycopy(block, (int) (at - blockStart), target, offset + done, count);
                done += count;
            }
        }

        private void decodeBlockAt(long position) {
            int found = Arrays.binarySearch(offsets, position);
            int index = found >= 0 ? found : -found - 2;
            byte[] bytes = file.read(storedOffsets[index], (int) (storedOffsets[index + 1] - storedOffsets[index]));
            block = new String(bytes, charset).getBytes(UTF_8);
            blockStart = offsets[index];
            if (block.length != offsets[index + 1] - blockStart) {
                throw FileErrors.changed(name());
            }
        }

        @Override
        public void close() {
            file.close();
        }
    }
}

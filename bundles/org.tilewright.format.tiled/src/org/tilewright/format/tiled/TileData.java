package org.tilewright.format.tiled;

import com.github.luben.zstd.ZstdInputStream;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Iterator;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlElement;

/**
 * Reads a layer's global tile ids in any of Tiled's encodings, a row at a time, so that none can be made to fill
 * memory.
 */
abstract class TileData implements AutoCloseable {
    /** Fills the start of the array with up to {@code count} ids, and says how many there were. */
    abstract int read(int[] into, int count) throws IOException;

    @Override
    public void close() throws IOException {}

    /**
     * @param data says how the ids are encoded
     * @param holder has them: the same element, or one of its chunks
     */
    static TileData open(XmlElement data, XmlElement holder) throws IOException {
        String encoding = data.attribute("encoding", "");
        return switch (encoding) {
            case "" -> new Elements(holder.children("tile").iterator());
            case "csv" -> new Csv(holder);
            case "base64" -> new Binary(unpack(data, holder.text()));
            default -> throw data.problem("the encoding \"" + encoding + "\" is not one of csv and base64");
        };
    }

    private static InputStream unpack(XmlElement data, String text) throws IOException {
        InputStream packed = new ByteArrayInputStream(Base64.getMimeDecoder().decode(text));
        String compression = data.attribute("compression", "");
        return switch (compression) {
            case "" -> packed;
            case "zlib" ->
                new BufferedInputStream(new InflaterInputStream(packed), Math.min(1 << 18, text.length() + 1));
            case "gzip" -> new GZIPInputStream(packed);
            case "zstd" -> new ZstdInputStream(packed);
            default -> throw data.problem("the compression \"" + compression + "\" is not one of zlib, gzip and zstd");
        };
    }

    private static final class Binary extends TileData {
        private final InputStream in;
        private byte[] bytes = new byte[0];

        Binary(InputStream in) {
            this.in = in;
        }

        @Override
        int read(int[] into, int count) throws IOException {
            if (bytes.length < count * Integer.BYTES) {
                bytes = new byte[count * Integer.BYTES];
            }
            int length = in.readNBytes(bytes, 0, count * Integer.BYTES);
            if (length % Integer.BYTES != 0) {
                throw new IOException("it ends in the middle of a cell");
            }
            int found = length / Integer.BYTES;
            ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(into, 0, found);
            return found;
        }

        @Override
        public void close() throws IOException {
            in.close();
        }
    }

    private static final class Csv extends TileData {
        private final Path file;
        private final String text;
        private int line;
        private int at;

        Csv(XmlElement holder) {
            file = holder.file();
            text = holder.text();
            line = holder.line();
        }

        @Override
        int read(int[] into, int count) throws ProblemException {
            int found = 0;
            while (found < count && skipSpace()) {
                int start = at;
                long id = 0;
                while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9' && id <= 0xFFFFFFFFL) {
                    id = id * 10 + text.charAt(at++) - '0';
                }
                if (at == start || id > 0xFFFFFFFFL || skipSpace() && text.charAt(at++) != ',') {
                    String shown = text.substring(start, Math.min(text.length(), start + 16))
                            .lines()
                            .findFirst()
                            .orElse("");
                    throw new ProblemException(file, line, "expected a tile id and a comma at \"" + shown + "\"");
                }
                into[found++] = (int) id;
            }
            return found;
        }

        /** Says whether anything is left. */
        private boolean skipSpace() {
            while (at < text.length() && text.charAt(at) <= ' ') {
                line += text.charAt(at++) == '\n' ? 1 : 0;
            }
            return at < text.length();
        }
    }

    private static final class Elements extends TileData {
        private final Iterator<XmlElement> tiles;

        Elements(Iterator<XmlElement> tiles) {
            this.tiles = tiles;
        }

        @Override
        int read(int[] into, int count) throws ProblemException {
            int found = 0;
            while (found < count && tiles.hasNext()) {
                into[found++] = Attributes.gid(tiles.next());
            }
            return found;
        }
    }
}

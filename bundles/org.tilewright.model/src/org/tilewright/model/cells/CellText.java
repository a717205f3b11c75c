package org.tilewright.model.cells;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.CRC32;

/** Cells as files hold them: one line a chunk, with its column, row, checksum, compressed cells and any extras. */
public final class CellText {
    private record Line(int x, int y, Chunk chunk) {
        String text() {
            String data = chunk.extras().isEmpty()
                    ? chunk.encoded()
                    : chunk.encoded() + " " + CellExtras.format(chunk.extras());
            return x + " " + y + " " + checksum(x, y, data) + " " + data;
        }
    }

    private CellText() {}

    /** The lines, top to bottom and left to right. Only chunks that were never read or written are compressed. */
    public static List<String> lines(CellGrid grid) {
        List<Line> lines = new ArrayList<>();
        grid.forEachChunk((x, y, chunk) -> lines.add(new Line(x, y, chunk)));
        lines.sort((a, b) -> a.y == b.y ? Integer.compare(a.x, b.x) : Integer.compare(a.y, b.y));
        return lines.parallelStream().map(Line::text).toList();
    }

    /** Does the long part of {@link #lines} ahead of time, on the calling thread. */
    public static void compress(CellGrid grid) {
        grid.forEachChunk((x, y, chunk) -> chunk.encoded());
    }

    /** Decodes every chunk ahead of its first use, on the calling thread. One that is damaged waits for that use. */
    public static void decode(CellGrid grid) {
        try {
            grid.forEachChunk((x, y, chunk) -> chunk.get(0, 0));
        } catch (DamagedCellsException later) {
            return;
        }
    }

    public static String format(CellGrid grid) {
        return String.join("\n", lines(grid));
    }

    public static CellGrid parse(String text) {
        return parse(text, "cells", 1);
    }

    /**
     * Checks every line's checksum, and decodes none.
     *
     * @throws DamagedCellsException for the first line that is wrong
     */
    public static CellGrid parse(String text, String file, int firstLine) {
        CellEditor editor = CellGrid.EMPTY.edit();
        Set<CellPoint> seen = new HashSet<>();
        int number = firstLine;
        for (String line : text.split("\n")) {
            try {
                if (!line.isBlank()) {
                    Line read = parseLine(line.strip(), new Chunk.Origin(file, number));
                    if (!seen.add(new CellPoint(read.x(), read.y()))) {
                        throw new IllegalArgumentException("chunk " + read.x() + " " + read.y() + " is listed twice");
                    }
                    editor.put(read.x(), read.y(), read.chunk());
                }
            } catch (NumberFormatException e) {
                throw new DamagedCellsException(file, number, "a line of cells must start with two whole numbers");
            } catch (IllegalArgumentException e) {
                throw new DamagedCellsException(file, number, String.valueOf(e.getMessage()));
            }
            number++;
        }
        return editor.toGrid();
    }

    private static Line parseLine(String line, Chunk.Origin origin) {
        String[] words = line.split(" ", 4);
        if (words.length != 4) {
            throw new IllegalArgumentException("a line of cells must have a column, a row, a checksum and data");
        }
        int x = Integer.parseInt(words[0]);
        int y = Integer.parseInt(words[1]);
        if (!checksum(x, y, words[3]).equals(words[2])) {
            throw new IllegalArgumentException("chunk " + x + " " + y + " is damaged: its checksum does not match");
        }
        if (!CellRect.ALL.blocks(Chunk.SHIFT).contains(x, y)) {
            throw new IllegalArgumentException("cells must lie within " + CellRect.REACH + " of the origin");
        }
        String[] data = words[3].split(" ", 2);
        return new Line(x, y, new Chunk(data[0], data.length == 1 ? Map.of() : CellExtras.parse(data[1]), origin));
    }

    private static String checksum(int x, int y, String data) {
        CRC32 crc = new CRC32();
        crc.update((x + " " + y + " ").getBytes(StandardCharsets.ISO_8859_1));
        crc.update(data.getBytes(StandardCharsets.ISO_8859_1));
        return HexFormat.of().toHexDigits((int) crc.getValue());
    }
}

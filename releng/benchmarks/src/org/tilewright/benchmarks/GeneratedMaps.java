package org.tilewright.benchmarks;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.ImageIO;

/** Writes Tiled maps with their sheets. The same call always gives the same map. */
record GeneratedMaps(Path folder) {
    private static final int TILE = 16;
    private static final int COLUMNS = 16;
    /** The 47 sets of neighbours, a bit each clockwise from north, in which every corner has both of its sides. */
    private static final int[] BLOBS = IntStream.range(0, 256)
            .filter(mask -> (mask & 0xAA & ~(mask << 1 & (mask >> 1 | mask << 7))) == 0)
            .toArray();
    // The sheet has the walls, then rows of ground, then decoration.
    private static final int GROUND = 3 * COLUMNS;
    private static final int DECORATION = 11 * COLUMNS;
    private static final int TILES = 16 * COLUMNS;

    /** Ground in regions, walls over nearly half of it, and sparse decoration. Each layer gives ids from 1. */
    Path cave(int size) throws IOException {
        IntBinaryOperator walls = (x, y) -> noise(x, y, 16) + noise(x, y, 4) < 0.92 ? BLOBS.length : 0;
        return write(
                "cave" + size,
                size,
                COLUMNS,
                COLUMNS,
                List.of(
                        Map.entry(
                                "ground",
                                (x, y) -> 1
                                        + GROUND
                                        + (int) (8 * noise(x, y, 64)) * COLUMNS
                                        + (int) (COLUMNS * random(x, y))),
                        Map.entry("walls", walls),
                        Map.entry(
                                "decoration",
                                (x, y) -> random(y, x) < 0.08 && walls.applyAsInt(x, y) == 0
                                        ? 1 + DECORATION + (int) ((TILES - DECORATION) * random(x, -y))
                                        : 0)));
    }

    /** One layer with no tiles. */
    Path empty(int size) throws IOException {
        return write("empty" + size, size, COLUMNS, COLUMNS, List.of(Map.entry("empty", (x, y) -> 0)));
    }

    /** A small map on a sheet of any size. */
    Path onSheet(int columns, int rows) throws IOException {
        return write(
                "sheet" + columns * rows,
                64,
                columns,
                rows,
                List.of(Map.entry("ground", (x, y) -> 1 + (x + y) % rows * columns + x)));
    }

    private Path write(String name, int size, int columns, int rows, List<Map.Entry<String, IntBinaryOperator>> layers)
            throws IOException {
        Path file = folder.resolve(name + ".tmx");
        if (Files.exists(file)) {
            return file;
        }
        ImageIO.write(sheet(columns, rows), "png", folder.resolve(name + ".png").toFile());
        try (PrintWriter out = new PrintWriter(Files.newBufferedWriter(file))) {
            out.printf(
                    "<map orientation='orthogonal' width='%d' height='%1$d' tilewidth='%d' tileheight='%2$d'>%n",
                    size, TILE);
            out.printf(
                    "<tileset firstgid='1' name='%s' tilewidth='%d' tileheight='%2$d' tilecount='%d' columns='%d'>%n",
                    name, TILE, columns * rows, columns);
            out.printf("<image source='%s.png' width='%d' height='%d'/>%n", name, columns * TILE, rows * TILE);
            out.println("<wangsets><wangset name='cave' type='mixed'><wangcolor name='wall' color='#808080'/>");
            for (int tile = 0; tile < BLOBS.length; tile++) {
                int mask = BLOBS[tile];
                out.printf(
                        "<wangtile tileid='%d' wangid='%s'/>%n",
                        tile,
                        IntStream.range(0, 8)
                                .mapToObj(bit -> String.valueOf(mask >> bit & 1))
                                .collect(Collectors.joining(",")));
            }
            out.println("</wangset></wangsets></tileset>");
            for (Map.Entry<String, IntBinaryOperator> layer : layers) {
                out.printf(
                        "<layer name='%s' width='%d' height='%2$d'><data encoding='base64'"
                                + " compression='zlib'>%s</data></layer>%n",
                        layer.getKey(), size, encode(size, layer.getValue()));
            }
            out.println("</map>");
        }
        return file;
    }

    private static String encode(int size, IntBinaryOperator ids) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed, new Deflater(Deflater.BEST_SPEED))) {
            ByteBuffer row = ByteBuffer.allocate(size * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
            for (int y = 0; y < size; y++) {
                for (int x = 0; x < size; x++) {
                    row.putInt(x * Integer.BYTES, ids.applyAsInt(x, y));
                }
                out.write(row.array());
            }
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }

    /** The first row of ground is red, which is how the palette is found on the screen. Each tile has its own mark. */
    private static BufferedImage sheet(int columns, int rows) {
        BufferedImage image = new BufferedImage(columns * TILE, rows * TILE, BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = image.createGraphics();
        for (int tile = 0; tile < columns * rows; tile++) {
            // Each row is of one kind, however wide the sheet.
            int kind = tile / columns * COLUMNS;
            int left = tile % columns * TILE;
            int top = tile / columns * TILE;
            float hue = (kind - GROUND) / COLUMNS / 12f;
            int inset = kind >= DECORATION && kind < TILES ? 3 : 0;
            Color color = kind < GROUND ? Color.getHSBColor(0.7f, 0.5f, 0.3f) : Color.getHSBColor(hue, 0.5f, 0.75f);
            pen.setColor(color);
            pen.fillRect(left + inset, top + inset, TILE - 2 * inset, TILE - 2 * inset);
            pen.setColor(color.darker());
            pen.fillRect(left + 3 + tile % 8, top + 3 + tile / 8 % 7, 3, 3);
        }
        pen.dispose();
        return image;
    }

    /** From 0 to 1, and smooth over a number of cells. */
    private static double noise(int x, int y, int period) {
        int column = x / period;
        int row = y / period;
        double right = (double) (x % period) / period;
        double down = (double) (y % period) / period;
        return (1 - down) * ((1 - right) * random(column, row) + right * random(column + 1, row))
                + down * ((1 - right) * random(column, row + 1) + right * random(column + 1, row + 1));
    }

    private static double random(int x, int y) {
        return new SplittableRandom((long) x << Integer.SIZE ^ y).nextDouble();
    }
}

package org.tilewright.aseprite;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.tilewright.model.values.ProblemException;

/** Reads a file's pixels, cells and tilesets, within one limit on all that they unpack to. */
final class Contents {
    private static final long MAX_BYTES = 512L << 20;
    private static final int MAX_TILES = 65536;
    private static final int MAX_TILE_SIDE = 4096;

    private final PixelFormat format;

    private final List<Aseprite.Tiles> tilesets = new ArrayList<>();
    private final Map<Integer, String> fileNames = new HashMap<>();
    private final Map<Integer, TilesetLink> links = new TreeMap<>();

    /** Early versions numbered real tiles from 0. An empty tile is put before those, and their cells count on by 1. */
    private final BitSet shifted = new BitSet();

    private long unpacked;

    Contents(PixelFormat format) {
        this.format = format;
    }

    Map<Integer, TilesetLink> links() {
        return links;
    }

    /** Reads the list of other files, which comes before the tilesets that name them. */
    void readFileNames(Input in) throws ProblemException {
        int count = in.count();
        in.skip(8);
        for (int i = 0; i < count; i++) {
            int id = in.int32();
            in.skip(8);
            fileNames.put(id, in.text());
        }
    }

    List<Aseprite.Tiles> tilesets() {
        return tilesets;
    }

    /** Reads a tileset's id, and says where it is among those read. */
    int indexOfTileset(Input in) throws ProblemException {
        int id = in.int32();
        return IntStream.range(0, tilesets.size())
                .filter(index -> tilesets.get(index).id() == id)
                .findFirst()
                .orElseThrow(() -> in.problem("a layer uses tileset " + id + ", which the file does not have"));
    }

    Aseprite.Content readCel(Input in, int type, Aseprite.Layer layer) throws ProblemException {
        boolean isTilemap = layer.kind() == Aseprite.Kind.TILEMAP;
        if (type > 3 || isTilemap != (type == 3)) {
            throw in.problem("the layer \"" + layer.name() + "\" cannot have a cel of type " + type);
        }
        int width = in.word();
        int height = in.word();
        if (isTilemap) {
            return cells(in, width, height, shifted.get(layer.tileset()) ? 1 : 0);
        }
        int length = allow(in, (long) width * height * format.bytes());
        return new Aseprite.Bitmap(width, height, format, type == 0 ? in.bytes(length) : in.inflate(length));
    }

    /** Each cel says which bits are which, and they have changed between versions. */
    private Aseprite.Cells cells(Input in, int columns, int rows, int shift) throws ProblemException {
        int bits = in.word();
        if (!Set.of(8, 16, 32).contains(bits)) {
            throw in.problem("a tilemap cannot have " + bits + " bits to a tile");
        }
        int id = in.int32();
        int[] flips = {in.int32(), in.int32(), in.int32()};
        in.skip(10);
        int size = bits / Byte.SIZE;
        int count = allow(in, (long) columns * rows * Integer.BYTES) / Integer.BYTES;
        byte[] raw = in.inflate(count * size);
        int[] values = new int[count];
        Arrays.setAll(values, i -> {
            int stored = 0;
            for (int at = size - 1; at >= 0; at--) {
                stored = stored << 8 | raw[i * size + at] & 0xFF;
            }
            int value = ((stored & id) >>> Integer.numberOfTrailingZeros(id)) + shift & Aseprite.TILE_ID;
            for (int flip = 0; flip < flips.length; flip++) {
                value |= (stored & flips[flip]) != 0 ? Aseprite.FLIP_X >>> flip : 0;
            }
            return stored == -1 || (value & Aseprite.TILE_ID) == 0 ? 0 : value;
        });
        return new Aseprite.Cells(columns, rows, values);
    }

    /** Returns what takes the user data that follows: the tileset's, and then each tile's. */
    Consumer<UserData> readTileset(Input in) throws ProblemException {
        int id = in.int32();
        int flags = in.int32();
        int stored = in.int32();
        int width = in.word();
        int height = in.word();
        in.skip(16);
        String name = in.text();
        int shift = (flags & 4) == 0 ? 1 : 0;
        if (stored < 0
                || stored > MAX_TILES - shift
                || Math.min(width, height) == 0
                || Math.max(width, height) > MAX_TILE_SIDE) {
            throw in.problem(
                    "a tileset is limited to " + MAX_TILES + " tiles of 1 to " + MAX_TILE_SIDE + " pixels on a side");
        }
        TilesetLink link = (flags & 1) == 0
                ? new TilesetLink("another file", id)
                : new TilesetLink(fileNames.getOrDefault(in.int32(), "another file"), in.int32());
        int count = Math.max(1, stored + shift);
        Aseprite.Bitmap strip = new Aseprite.Bitmap(width, 0, format, new byte[0]);
        if ((flags & 2) == 0) {
            links.put(tilesets.size(), link);
        } else if (stored > 0) {
            int tileBytes = width * height * format.bytes();
            byte[] tiles = in.part(in.int32()).inflate(allow(in, (long) tileBytes * stored));
            byte[] all = new byte[tileBytes * count];
            Arrays.fill(all, 0, tileBytes, (byte) (format.bytes() == 1 ? format.transparentIndex() : 0));
            System.arraycopy(tiles, 0, all, shift * tileBytes, tiles.length);
            strip = new Aseprite.Bitmap(width, height * count, format, all);
        }
        shifted.set(tilesets.size(), shift == 1);
        tilesets.add(new Aseprite.Tiles(id, name, width, height, count, strip, UserData.NONE, new TreeMap<>()));
        return dataTaker(tilesets.size() - 1);
    }

    private Consumer<UserData> dataTaker(int index) {
        Aseprite.Tiles set = tilesets.get(index);
        int[] nextTile = {-1};
        return given -> {
            int tile = nextTile[0]++;
            if (tile < 0) {
                tilesets.set(
                        index,
                        new Aseprite.Tiles(
                                set.id(),
                                set.name(),
                                set.tileWidth(),
                                set.tileHeight(),
                                set.count(),
                                set.strip(),
                                given,
                                set.tileData()));
            } else if (tile < set.count() && !given.equals(UserData.NONE)) {
                set.tileData().put(tile, given);
            }
        };
    }

    private int allow(Input in, long bytes) throws ProblemException {
        unpacked += bytes;
        if (unpacked > MAX_BYTES) {
            throw in.problem("the file unpacks to over the limit of " + (MAX_BYTES >> 20) + " MB");
        }
        return (int) bytes;
    }
}

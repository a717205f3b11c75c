package org.tilewright.aseprite;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.tilewright.model.values.FileNames;
import org.tilewright.model.values.ProblemException;

/**
 * All that an Aseprite file holds. It never changes, so any thread may read it.
 *
 * @param layers from the bottom up, each group before its members
 * @param links by their index, the tilesets whose tiles are still in other files
 * @param composesGroups whether a group is drawn on its own first, and then with its own opacity and blend mode
 * @param skipped what the file has that was not decoded, in words
 */
public record Aseprite(
        int width,
        int height,
        List<Layer> layers,
        List<Frame> frames,
        List<Tag> tags,
        List<Tiles> tilesets,
        Map<Integer, TilesetLink> links,
        List<Slice> slices,
        UserData data,
        boolean composesGroups,
        List<String> skipped) {
    /** The bits of a tilemap's cell. The diagonal flip swaps the axes, and comes before the other two. */
    public static final int FLIP_X = 0x80000000;

    public static final int FLIP_Y = 0x40000000;
    public static final int FLIP_DIAGONAL = 0x20000000;
    public static final int TILE_ID = 0x1FFFFFFF;

    /** What a layer holds. */
    public enum Kind {
        IMAGE,
        GROUP,
        TILEMAP
    }

    /**
     * @param parent the index of its group, or -1
     * @param reference whether it is only there to trace over, and is no part of the picture
     * @param opacity out of 255
     * @param tileset for a tilemap, an index into {@link Aseprite#tilesets}
     */
    public record Layer(
            int index,
            int parent,
            String name,
            Kind kind,
            boolean visible,
            boolean background,
            boolean reference,
            Blending blending,
            int opacity,
            int tileset,
            UserData data) {}

    /** @param cels by layer index */
    public record Frame(int millis, Map<Integer, Cel> cels, int[] palette) {}

    /** One layer's content in one frame. Its place is in pixels from the canvas's top-left corner. */
    public record Cel(int x, int y, int opacity, int zIndex, Content content) {}

    /** Linked cels share one. */
    public sealed interface Content permits Bitmap, Cells {}

    /** Rows of pixels. */
    public record Bitmap(int width, int height, PixelFormat format, byte[] bytes) implements Content {}

    /** Rows of tile ids with their flips. Id 0 is no tile. */
    public record Cells(int columns, int rows, int[] values) implements Content {}

    /**
     * A tileset. Tile 0 is the empty one.
     *
     * @param strip the tiles one under another; it has no rows if they are kept in another file
     * @param tileData by tile id, for those that have any
     */
    public record Tiles(
            int id,
            String name,
            int tileWidth,
            int tileHeight,
            int count,
            Bitmap strip,
            UserData data,
            Map<Integer, UserData> tileData) {}

    /** @param repeats how many times it plays, where each way of a ping-pong is once; 0 is without end */
    public record Tag(String name, int from, int to, boolean reversed, boolean pingPong, int repeats) {
        /** The frames in the order played: all of them if it ends, and else one round. */
        public List<Integer> run() {
            List<Integer> way = IntStream.rangeClosed(from, to).boxed().toList();
            way = reversed ? way.reversed() : way;
            List<Integer> run = new ArrayList<>(way);
            int passes = repeats > 0 ? repeats : pingPong ? 2 : 1;
            for (int pass = 1; pass < passes && run.size() < Character.MAX_VALUE; pass++) {
                way = pingPong ? way.reversed() : way;
                run.addAll(way.subList(pingPong ? 1 : 0, way.size()));
            }
            return repeats == 0 && pingPong && run.size() > 1 ? run.subList(0, run.size() - 1) : run;
        }
    }

    /** A named rectangle of the canvas, where it is first keyed. */
    public record Slice(String name, int x, int y, int width, int height, UserData data) {}

    /** Decodes bytes that came from a file, which is named in messages and not opened. */
    public static Aseprite decode(byte[] bytes, Path file) throws ProblemException {
        return new Decoder(new Input(bytes, file)).decode();
    }

    public static boolean isNamed(String fileName) {
        // Every sprite of a scene asks after every edit, and most names can be told by their last letter.
        return (fileName.endsWith("e") || fileName.endsWith("E"))
                && Set.of("aseprite", "ase").contains(FileNames.extension(fileName));
    }

    /** This with the tiles that it keeps in other files. A link whose file or tileset is not found stays a link. */
    public Aseprite linked(Function<TilesetLink, Optional<Aseprite>> files) {
        List<Tiles> filled = new ArrayList<>(tilesets);
        Map<Integer, TilesetLink> left = new TreeMap<>();
        links.forEach((index, link) -> files.apply(link)
                .flatMap(home -> link.fill(tilesets.get(index), home))
                .ifPresentOrElse(tiles -> filled.set(index, tiles), () -> left.put(index, link)));
        return new Aseprite(width, height, layers, frames, tags, filled, left, slices, data, composesGroups, skipped);
    }

    /** Says of each link that is left what is missing. */
    public List<String> brokenLinks() {
        return links.entrySet().stream()
                .map(link -> "the tiles of \"" + tilesets.get(link.getKey()).name() + "\" are kept in "
                        + link.getValue().fileName()
                        + ", which is missing or no longer has them; put that file beside this one")
                .toList();
    }

    public boolean hasTilemaps() {
        return layers.stream().anyMatch(layer -> layer.kind() == Kind.TILEMAP);
    }

    /** A frame's visible layers as one picture of the canvas, in straight ARGB. */
    public int[] flatten(int frame) {
        return new Flattener(this, frames.get(frame)).group(-1);
    }

    /** A bitmap in straight ARGB, with a frame's palette. On a background layer no index is transparent. */
    public int[] argb(Bitmap bitmap, int frame, boolean background) {
        return bitmap.format().argb(bitmap.bytes(), frames.get(frame).palette(), background);
    }
}

package org.tilewright.assets;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2dc;
import org.tilewright.aseprite.Aseprite;
import org.tilewright.model.BlockPicture;
import org.tilewright.model.BlockSheet;
import org.tilewright.model.CollisionShape;
import org.tilewright.model.ImageCut;
import org.tilewright.model.Tile;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.tree.Sheets;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Numbers;
import org.tilewright.model.values.Points;
import org.tilewright.tiles.Timeline;
import org.tilewright.tiles.sheets.BlockLayout;

/**
 * The pictures of a block sheet, read and checked.
 *
 * @param pictures none if it is refused
 * @param outlines those of its first picture's frame
 * @param refusal why it is not usable yet, if it is not
 */
public record Block(
        BlockLayout layout, List<Pixels> pictures, List<List<Vector2dc>> outlines, Optional<String> refusal) {
    /** Cells name a picture by a tile's row. */
    private static final int MOST_PICTURES = Cell.MAX_SIDE;

    public static Block read(BlockSheet sheet, Assets assets) {
        return read(sheet, assets::image, assets::cutOf);
    }

    static Block read(
            BlockSheet sheet,
            Function<AssetPath, Optional<Pixels>> reader,
            Function<AssetPath, Optional<ImageCut>> cuts) {
        BlockLayout layout = BlockLayout.of(sheet.getKind());
        if (sheet.getPictures().isEmpty() || sheet.getPictures().size() > MOST_PICTURES) {
            return refused(
                    layout,
                    sheet.getPictures().isEmpty() ? "it has no picture" : "it has over " + MOST_PICTURES + " pictures");
        }
        List<Pixels> pictures = new ArrayList<>();
        for (BlockPicture picture : sheet.getPictures()) {
            String name = (picture.getFrame() < 0 ? "" : "frame " + picture.getFrame() + " of ")
                    + picture.getImage().fileName();
            Optional<Pixels> image = reader.apply(picture.getImage());
            Optional<Pixels> found =
                    image.flatMap(whole -> frameOf(picture, whole, cuts.apply(picture.getImage()), reader));
            if (found.isEmpty()) {
                return refused(layout, name + (image.isEmpty() ? " cannot be read" : " is not there"));
            }
            Pixels pixels = found.get();
            pictures.add(pixels);
            Optional<String> misfit = layout.refusal(pixels.width(), pixels.height());
            if (misfit.isPresent() || pixels.width() != pictures.getFirst().width()) {
                return refused(layout, name + " " + misfit.orElse("is not the size of the first picture"));
            }
        }
        BlockPicture first = sheet.getPictures().getFirst();
        List<List<Vector2dc>> outlines = cuts.apply(first.getImage()).stream()
                .filter(cut -> first.getFrame() >= 0
                        && first.getFrame() < cut.getFrames().size())
                .flatMap(cut -> cut.getFrames().get(first.getFrame()).getOutlines().stream())
                .map(Points::list)
                .toList();
        return new Block(layout, List.copyOf(pictures), outlines, Optional.empty());
    }

    private static Block refused(BlockLayout layout, String reason) {
        return new Block(layout, List.of(), List.of(), Optional.of(reason));
    }

    private static Optional<Pixels> frameOf(
            BlockPicture picture, Pixels image, Optional<ImageCut> cut, Function<AssetPath, Optional<Pixels>> reader) {
        if (picture.getFrame() < 0) {
            return Optional.of(image);
        }
        if (cut.isEmpty() && Aseprite.isNamed(picture.getImage().fileName())) {
            return reader.apply(Assets.frameOf(picture.getImage(), picture.getFrame()));
        }
        return Cuts.frames(picture.getImage(), image, cut).stream()
                .skip(picture.getFrame())
                .findFirst()
                .map(area -> image.crop(area.x(), area.y(), area.width(), area.height()));
    }

    /** The side of its tiles in pixels, which its pictures decide, or 0 if it is refused. */
    public int tileSize() {
        return pictures.isEmpty() ? 0 : pictures.getFirst().width() / layout.columns();
    }

    /** Its kind, tile size, pictures, rate and tiles, in one line. */
    public String readout(BlockSheet sheet) {
        String dot = " \u00b7 ";
        return layout.label()
                + dot
                + (refusal.isPresent()
                        ? "not usable yet"
                        : tileSize() + " px" + dot + counted(pictures.size(), "picture") + dot
                                + Numbers.format(sheet.getRate()) + " fps" + dot
                                + counted(layout.shapes().size(), "tile"));
    }

    private static String counted(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    /** A block that is refused shows placeholders, so that its cells stay to be seen. */
    SheetArt art(BlockSheet sheet) {
        int side = refusal.isPresent() ? SheetArt.gridOf(sheet).getCellWidth() : tileSize();
        Optional<Tile> settings = Sheets.tile(sheet, 0);
        SheetArt.Size size = SheetArt.Size.of(side, side, sheet, settings);
        TileTraits shared = settings.map(tile -> TileTraits.of(tile, size)).orElse(TileTraits.PLAIN);
        List<Integer> shapes = layout.shapes();
        double[] seconds =
                pictures.stream().mapToDouble(picture -> 1 / sheet.getRate()).toArray();
        Map<Integer, SheetArt.Size> sizes = new HashMap<>();
        Map<Integer, TileTraits> traits = new HashMap<>();
        for (int column = 0; column < shapes.size(); column++) {
            int own = column;
            int[] frames = IntStream.range(0, Math.max(1, pictures.size()))
                    .map(row -> Cell.place(own, row))
                    .toArray();
            Arrays.stream(frames).forEach(address -> sizes.put(address, size));
            traits.put(
                    column,
                    shared.withCollider(shared.collider()
                                    .map(collider -> collider.shape() == CollisionShape.FULL && !outlines.isEmpty()
                                            ? collider.withOutlines(layout.cut(outlines, side, shapes.get(own)))
                                            : collider))
                            .withAnimation(
                                    frames.length == 1
                                            ? Optional.empty()
                                            : Optional.of(new Timeline(frames, seconds, sheet.getPlayback()))));
        }
        IntFunction<Pixels> painter = address -> refusal.isPresent()
                ? Pixels.placeholder(side, side)
                : new Pixels(side, side, layout.compose(pictures.get(address >> 8), shapes.get(address & 0xFF)));
        Set<AssetPath> files = Stream.concat(
                        Stream.of(ProjectFiles.SETTINGS),
                        sheet.getPictures().stream().map(BlockPicture::getImage))
                .collect(Collectors.toSet());
        return new SheetArt(sizes, traits, painter, files, SheetArt.Style.of(sheet));
    }
}

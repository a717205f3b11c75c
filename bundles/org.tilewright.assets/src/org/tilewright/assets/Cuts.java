package org.tilewright.assets;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.tilewright.model.Frame;
import org.tilewright.model.GridSheet;
import org.tilewright.model.ImageCut;
import org.tilewright.model.Material;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.tree.Sheets;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Ids;

/** Decides how an image is cut into tiles or frames. */
public final class Cuts {
    private static final Pattern SIZE_IN_NAME = Pattern.compile("(?<!\\d)(\\d{1,4})[xX\u00d7](\\d{1,4})(?!\\d)");
    /** The usual sizes of a tile, the likeliest first. */
    private static final int[] COMMON_SIDES = {16, 32, 24, 8, 48, 64};
    /** A guess that leaves more tiles than this on a side is taken for too small a tile. */
    private static final int MOST_GUESSED = 48;

    private Cuts() {}

    /** An image as a sheet: by the grid set for it, else by a size in its name, else by its own size. */
    public static GridSheet sheetFor(AssetPath image, Pixels pixels, Optional<ImageCut> cut) {
        Optional<ImageCut> set = cut.filter(Cuts::hasGrid);
        if (set.isPresent()) {
            return sheet(
                    image,
                    pixels,
                    set.get().getCellWidth(),
                    set.get().getCellHeight(),
                    set.get().getMargin(),
                    set.get().getSpacing());
        }
        return byName(image, pixels).orElseGet(() -> sheet(image, pixels, guessSide(pixels), guessSide(pixels), 0, 0));
    }

    private static Optional<GridSheet> byName(AssetPath image, Pixels pixels) {
        return SIZE_IN_NAME
                .matcher(image.stem())
                .results()
                .map(match -> List.of(Integer.parseInt(match.group(1)), Integer.parseInt(match.group(2))))
                .filter(size -> isTileOf(pixels, size.getFirst(), size.getLast()))
                .findFirst()
                .map(size -> sheet(image, pixels, size.getFirst(), size.getLast(), 0, 0));
    }

    /**
     * Cuts a new sprite's material by a size in its texture's name, if that divides it and it has no cut of its own.
     */
    public static void cutByName(Material material, Pixels pixels, Optional<ImageCut> cut) {
        if (cut.filter(own -> hasGrid(own) || !own.getFrames().isEmpty()).isEmpty()) {
            byName(material.getTexture(), pixels)
                    .filter(sheet -> Sheets.count(sheet) > 1
                            && !sheet.isNumbered()
                            && pixels.width() % sheet.getTileWidth() == 0
                            && pixels.height() % sheet.getTileHeight() == 0)
                    .ifPresent(sheet -> {
                        material.setColumns(sheet.getColumns());
                        material.setRows(sheet.getRows());
                    });
        }
    }

    /** An image's name without the size at its end: "fox" for fox_24x24.png. */
    public static String plainName(AssetPath image) {
        return image.stem().replaceFirst("(?<=.)[ _-]" + SIZE_IN_NAME.pattern() + "$", "");
    }

    /** A name may as well give the size of the whole image, which is no guide to its tiles. */
    private static boolean isTileOf(Pixels image, int width, int height) {
        return width > 0
                && height > 0
                && width <= Math.min(4096, image.width())
                && height <= Math.min(4096, image.height())
                && (width < image.width() || height < image.height() || width <= 64);
    }

    private static int guessSide(Pixels image) {
        List<Integer> fitting = Arrays.stream(COMMON_SIDES)
                .filter(side -> image.width() % side == 0 && image.height() % side == 0)
                .boxed()
                .toList();
        int longest = Math.max(image.width(), image.height());
        return fitting.stream()
                .filter(side -> longest / side <= MOST_GUESSED)
                .findFirst()
                .or(() -> fitting.stream().max(Integer::compare))
                .orElse(Math.min(COMMON_SIDES[0], Math.min(image.width(), image.height())));
    }

    public static boolean hasGrid(ImageCut cut) {
        return cut.getCellWidth() > 0 && cut.getCellHeight() > 0;
    }

    /** A material's texture as a sheet: by its columns and rows if it has any, else as for any image. */
    public static GridSheet sheetFor(Material material, Pixels pixels, Optional<ImageCut> cut) {
        if (material.getColumns() == 0 && material.getRows() == 0) {
            return sheetFor(material.getTexture(), pixels, cut);
        }
        int width = Math.clamp(pixels.width() / Math.max(1, material.getColumns()), 1, 4096);
        int height = Math.clamp(pixels.height() / Math.max(1, material.getRows()), 1, 4096);
        return sheet(material.getTexture(), pixels, width, height, 0, 0);
    }

    private static GridSheet sheet(AssetPath image, Pixels pixels, int width, int height, int margin, int spacing) {
        GridSheet sheet = ModelFactory.eINSTANCE.createGridSheet();
        sheet.setId(Ids.random());
        sheet.setName(image.stem());
        sheet.setImage(image);
        sheet.setTileWidth(width);
        sheet.setTileHeight(height);
        sheet.setMargin(margin);
        sheet.setSpacing(spacing);
        fitCounts(sheet, pixels);
        sheet.setNumbered(Math.max(sheet.getColumns(), sheet.getRows()) > Cell.MAX_SIDE);
        return sheet;
    }

    /** Gives a sheet as many columns and rows as its image holds. */
    public static void fitCounts(GridSheet sheet, Pixels image) {
        sheet.setColumns(Math.max(
                1, Sheets.fitting(image.width(), sheet.getTileWidth(), sheet.getMargin(), sheet.getSpacing())));
        sheet.setRows(Math.max(
                1, Sheets.fitting(image.height(), sheet.getTileHeight(), sheet.getMargin(), sheet.getSpacing())));
    }

    /** A material's frames: by its columns and rows, else the image's own frames or grid, else the whole image. */
    public static List<CellRect> frames(Material material, Pixels pixels, Optional<ImageCut> cut) {
        boolean counted = material.getColumns() > 0 || material.getRows() > 0;
        if (!counted && cut.isPresent() && !cut.get().getFrames().isEmpty()) {
            return cut.get().getFrames().stream().map(Cuts::rectOf).toList();
        }
        if (!counted && cut.filter(Cuts::hasGrid).isEmpty()) {
            return List.of(new CellRect(0, 0, pixels.width(), pixels.height()));
        }
        GridSheet sheet = sheetFor(material, pixels, cut);
        return IntStream.range(0, Sheets.count(sheet))
                .mapToObj(index -> Sheets.sourceAt(sheet, index))
                .map(source -> new CellRect(source.x(), source.y(), source.width(), source.height()))
                .toList();
    }

    /** An image's own frames or grid, else the whole image. */
    public static List<CellRect> frames(AssetPath image, Pixels pixels, Optional<ImageCut> cut) {
        Material material = ModelFactory.eINSTANCE.createMaterial();
        material.setTexture(image);
        return frames(material, pixels, cut);
    }

    public static Frame frameOf(CellRect area) {
        Frame frame = ModelFactory.eINSTANCE.createFrame();
        frame.setX(area.x());
        frame.setY(area.y());
        frame.setWidth(area.width());
        frame.setHeight(area.height());
        return frame;
    }

    public static CellRect rectOf(Frame frame) {
        return new CellRect(frame.getX(), frame.getY(), frame.getWidth(), frame.getHeight());
    }
}

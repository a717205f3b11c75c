package org.tilewright.editing.tilesets;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.Nullable;
import org.tilewright.assets.Cuts;
import org.tilewright.assets.ImageFiles;
import org.tilewright.assets.Pixels;
import org.tilewright.assets.SheetArt;
import org.tilewright.editing.OpenProject;
import org.tilewright.model.CollisionShape;
import org.tilewright.model.Grid;
import org.tilewright.model.GridSheet;
import org.tilewright.model.ImageCut;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Sheet;
import org.tilewright.model.Slot;
import org.tilewright.model.Tile;
import org.tilewright.model.Tilemap;
import org.tilewright.model.Tileset;
import org.tilewright.model.files.FileKind;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.tree.Sheets;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Ids;
import org.tilewright.model.values.ProblemException;

/** The commands that give a layer a tileset and a tileset its sheets. A new tileset's file is written at once. */
public final class TilesetEdits {
    private final OpenProject project;

    public TilesetEdits(OpenProject project) {
        this.project = project;
    }

    /** The sheets that a layer's palette offers: its tileset's, then any others that its cells use. */
    public List<SheetRef> sheetsOf(Tilemap layer) {
        Set<SheetRef> sheets = new LinkedHashSet<>();
        AssetPath own = layer.getTileset();
        if (own != null) {
            project.assets()
                    .tileset(own)
                    .ifPresent(tileset ->
                            tileset.getSheets().forEach(sheet -> sheets.add(new SheetRef(own, sheet.getId()))));
        }
        if (sheets.isEmpty()) {
            sheets.add(SheetRef.MATERIAL);
        }
        sheets.addAll(SheetRef.slotsOf(layer));
        return sheets.stream()
                .filter(ref -> project.assets().sheet(layer, ref).isPresent())
                .toList();
    }

    /**
     * Lets a layer paint from an image. One without a tileset gets the project's for that image, or else a new one; one
     * that has a tileset gets the image as another sheet of it.
     */
    public SheetRef useImage(Tilemap layer, AssetPath image) throws ProblemException {
        Optional<SheetRef> offered = sheetsOf(layer).stream()
                .filter(ref -> !ref.equals(SheetRef.MATERIAL)
                        && project.assets()
                                .sheet(layer, ref)
                                .filter(sheet -> shows(sheet, image))
                                .isPresent())
                .findFirst();
        if (offered.isPresent()) {
            return offered.get();
        }
        GridSheet sheet = Cuts.sheetFor(image, pixelsOf(image), project.assets().cutOf(image));
        AssetPath own = layer.getTileset();
        if (own != null) {
            Tileset tileset = project.files().load(own, Tileset.class);
            project.history().edit("Add Sheet", () -> {
                if (tileset.getSheets().isEmpty()) {
                    tileset.getGrid().setCellWidth(sheet.getTileWidth());
                    tileset.getGrid().setCellHeight(sheet.getTileHeight());
                }
                fit(sheet, tileset.getGrid());
                tileset.getSheets().add(sheet);
                collideIfSolid(layer, sheet);
            });
            return new SheetRef(own, sheet.getId());
        }
        Optional<SheetRef> existing = sheetsShowing(image).stream().findFirst();
        SheetRef ref = existing.isPresent()
                ? existing.get()
                : new SheetRef(create(image.stem(), List.of(sheet)), sheet.getId());
        project.history().edit("Set Tileset", () -> {
            layer.setTileset(ref.tileset());
            project.assets().sheet(ref).ifPresent(used -> collideIfSolid(layer, used));
        });
        return ref;
    }

    private void fit(GridSheet sheet, Grid grid) {
        Consumer<Tile> fitter = TileEdits.fitter(SheetArt.of(sheet, project.assets()::image), grid);
        TileEdits.apply(sheet, TileSelection.all(SheetRef.MATERIAL, sheet).addresses(), fitter);
    }

    private static void collideIfSolid(Tilemap layer, Sheet sheet) {
        if (sheet.getTiles().stream().anyMatch(tile -> tile.getCollision() != CollisionShape.NONE)) {
            layer.setCollidable(true);
        }
    }

    public void useEmptyTileset(Tilemap layer) throws ProblemException {
        AssetPath path = create(Nodes.of(layer).getName(), List.of());
        project.history().edit("Set Tileset", () -> layer.setTileset(path));
    }

    /** Makes a tileset of the sheet on the layer's material. Cells that drew from the material then draw from it. */
    public void useMaterialSheet(Tilemap layer) throws ProblemException {
        GridSheet sheet = (GridSheet)
                EcoreUtil.copy(project.assets().sheet(layer, SheetRef.MATERIAL).orElseThrow());
        AssetPath path = create(sheet.getName(), List.of(sheet));
        project.history().edit("Set Tileset", () -> {
            layer.setTileset(path);
            collideIfSolid(layer, sheet);
            for (Slot slot : layer.getSlots()) {
                if (SheetRef.of(slot).equals(SheetRef.MATERIAL)) {
                    slot.setTileset(path);
                    slot.setSheet(sheet.getId());
                }
            }
        });
    }

    /** Cells that use the sheet stay in their files, and show again if this is undone. No other cell changes. */
    public void removeSheet(Sheet sheet) {
        project.history().edit("Remove Sheet", () -> EcoreUtil.remove(sheet));
    }

    /**
     * Sets part of a sheet's cut, and what follows from it: the counts from a size, or the size from a count. Square
     * cells that matched the first sheet's tiles go on matching them. Call it inside an edit.
     */
    public void recut(GridSheet sheet, EAttribute attribute, @Nullable Object value) {
        Grid grid = sheet.eContainer() instanceof Tileset tileset
                        && tileset.getSheets().getFirst() == sheet
                ? tileset.getGrid()
                : Sheets.gridFor(sheet);
        boolean matched = grid.getCellWidth() == sheet.getTileWidth() && grid.getCellHeight() == sheet.getTileHeight();
        // Shapes that were fitted to a wrong cut, and not touched since, are fitted again.
        GridSheet asFitted = EcoreUtil.copy(sheet);
        asFitted.getTiles().clear();
        if (!sheet.getTiles().isEmpty()) {
            fit(asFitted, grid);
        }
        boolean refit = !sheet.getTiles().isEmpty()
                && EcoreUtil.equals(List.<EObject>copyOf(asFitted.getTiles()), List.<EObject>copyOf(sheet.getTiles()));
        sheet.eSet(attribute, value);
        project.assets().image(sheet.getImage()).ifPresent(image -> {
            if (attribute == ModelPackage.Literals.GRID_SHEET__COLUMNS) {
                sheet.setTileWidth(sideFor(image.width(), sheet.getColumns(), sheet));
            } else if (attribute == ModelPackage.Literals.GRID_SHEET__ROWS) {
                sheet.setTileHeight(sideFor(image.height(), sheet.getRows(), sheet));
            } else {
                Cuts.fitCounts(sheet, image);
            }
        });
        if (matched) {
            grid.setCellWidth(sheet.getTileWidth());
            grid.setCellHeight(sheet.getTileHeight());
        }
        if (refit) {
            sheet.getTiles().clear();
            fit(sheet, grid);
        }
    }

    private static int sideFor(int imageSide, int count, GridSheet sheet) {
        return Math.clamp((imageSide - sheet.getMargin() + sheet.getSpacing()) / count - sheet.getSpacing(), 1, 4096);
    }

    /** A tile's settings, which are added to its sheet if it has none yet. Call it inside an edit. */
    public static Tile settingsOf(Sheet sheet, int tileAddress) {
        int address = Sheets.settingsAddress(sheet, tileAddress);
        return Sheets.tile(sheet, address).orElseGet(() -> {
            Tile tile = ModelFactory.eINSTANCE.createTile();
            tile.setAddress(address);
            sheet.getTiles()
                    .add(
                            (int) sheet.getTiles().stream()
                                    .filter(each -> each.getAddress() < address)
                                    .count(),
                            tile);
            return tile;
        });
    }

    /** The grid and frames of an image, which are added to the project if it has none yet. Call it inside an edit. */
    public ImageCut cutOf(AssetPath image) {
        return project.assets().cutOf(image).orElseGet(() -> {
            ImageCut cut = ModelFactory.eINSTANCE.createImageCut();
            cut.setImage(image);
            project.assets()
                    .settings()
                    .ifPresent(settings -> settings.getImages().add(cut));
            return cut;
        });
    }

    /** Every sheet in the project's tilesets that is cut from an image. */
    public List<SheetRef> sheetsShowing(AssetPath image) {
        return project.files().list(FileKind.TILESET).stream()
                .flatMap(path -> project.assets().tileset(path).stream()
                        .flatMap(tileset -> tileset.getSheets().stream())
                        .filter(sheet -> shows(sheet, image))
                        .map(sheet -> new SheetRef(path, sheet.getId())))
                .toList();
    }

    private static boolean shows(Sheet sheet, AssetPath image) {
        return sheet instanceof GridSheet grid && grid.getImage().equals(image);
    }

    private Pixels pixelsOf(AssetPath image) throws ProblemException {
        Optional<Pixels> known = project.assets().image(image);
        return known.isPresent() ? known.get() : ImageFiles.read(project.files().fileOf(image));
    }

    private AssetPath create(String name, List<GridSheet> sheets) throws ProblemException {
        Tileset tileset = ModelFactory.eINSTANCE.createTileset();
        tileset.setId(Ids.random());
        tileset.setName(name);
        tileset.setGrid(sheets.isEmpty() ? ModelFactory.eINSTANCE.createGrid() : Sheets.gridFor(sheets.getFirst()));
        sheets.forEach(sheet -> fit(sheet, tileset.getGrid()));
        tileset.getSheets().addAll(sheets);
        AssetPath path = project.files().create(FileKind.TILESET.pathFor(name), tileset);
        project.assets().forget(path);
        return path;
    }
}

package org.tilewright.editing.tilesets;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.assets.Assets;
import org.tilewright.assets.Block;
import org.tilewright.assets.Cuts;
import org.tilewright.assets.Pixels;
import org.tilewright.assets.PngWriter;
import org.tilewright.assets.SheetArt;
import org.tilewright.assets.TerrainBoard;
import org.tilewright.editing.OpenProject;
import org.tilewright.editing.paint.LayerEdits;
import org.tilewright.model.BakedSheet;
import org.tilewright.model.BlockKind;
import org.tilewright.model.BlockPicture;
import org.tilewright.model.BlockSheet;
import org.tilewright.model.Fallback;
import org.tilewright.model.GridSheet;
import org.tilewright.model.ImageCut;
import org.tilewright.model.MaskSheet;
import org.tilewright.model.MaskTexture;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.RenderSize;
import org.tilewright.model.RuleTerrain;
import org.tilewright.model.Sheet;
import org.tilewright.model.Terrain;
import org.tilewright.model.TerrainMode;
import org.tilewright.model.Tilemap;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetPart;
import org.tilewright.model.WangKind;
import org.tilewright.model.WangSet;
import org.tilewright.model.WangTerrain;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.files.AtomicFiles;
import org.tilewright.model.files.AttributeText;
import org.tilewright.model.grid.GridGeometry;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.tree.Sheets;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Ids;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.values.Rgba;
import org.tilewright.tiles.sheets.BlockLayout;
import org.tilewright.tiles.sheets.RuleDetector;
import org.tilewright.tiles.sheets.Template;
import org.tilewright.tiles.terrain.Neighbourhoods;
import org.tilewright.tiles.terrain.TerrainProperties;
import org.tilewright.tiles.terrain.TerrainSet;
import org.tilewright.tiles.terrain.TileRef;

/** The commands that make one tileset's terrains, and say which of them join. Each is one step. */
public final class TerrainEdits {
    private static final List<String> COLORS =
            List.of("#5fb760", "#d9a441", "#4f9be0", "#d0605e", "#a878d8", "#48bdb0", "#d878b0", "#98a0a8");

    private final OpenProject project;
    private final AssetPath path;

    public TerrainEdits(OpenProject project, AssetPath tileset) {
        this.project = project;
        path = tileset;
    }

    private Tileset tileset() {
        return project.assets().tileset(path).orElseThrow();
    }

    /** The model's object for a terrain of any kind. */
    public Optional<TilesetPart> terrain(String id) {
        return TerrainSet.terrainsOf(tileset()).stream()
                .filter(terrain -> terrain.getId().equals(id))
                .findFirst();
    }

    private Rgba nextColor() {
        return Rgba.parse(COLORS.get(TerrainSet.terrainsOf(tileset()).size() % COLORS.size()));
    }

    private <T extends TilesetPart> T named(T part, String wanted) {
        Set<String> taken = TerrainSet.terrainsOf(tileset()).stream()
                .map(TilesetPart::getName)
                .collect(Collectors.toSet());
        part.setId(Ids.random());
        part.setName(wanted);
        for (int number = 2; taken.contains(part.getName()); number++) {
            part.setName(wanted + " " + number);
        }
        if (part instanceof Terrain terrain) {
            terrain.setColor(nextColor());
        } else if (part instanceof BakedSheet sheet) {
            sheet.setColor(nextColor());
        }
        return part;
    }

    private RuleTerrain create(String name, TerrainMode mode) {
        RuleTerrain terrain = named(ModelFactory.eINSTANCE.createRuleTerrain(), name);
        terrain.setMode(
                new Neighbourhoods(mode, GridGeometry.of(tileset().getGrid()).lattice()).mode());
        // Two by two has no tile for a lone cell or a thin line, and what such a cell had would depend on the order.
        terrain.setFallback(mode == TerrainMode.CORNERS ? Fallback.ICON : Fallback.KEEP);
        return terrain;
    }

    /** Adds a terrain without rules. */
    public RuleTerrain add(String name, TerrainMode mode) {
        return add(create(name, mode));
    }

    /** Adds a terrain that was {@link #detect detected}. */
    public RuleTerrain add(RuleTerrain terrain) {
        project.history().edit("Add Terrain", () -> tileset().getTerrains().add(terrain));
        return terrain;
    }

    /** How {@link #detect} reads tiles. */
    public enum Reading {
        /** As edges or a blob, whichever they turn out to be, or on hexagons as six sides. */
        SIDES,
        /** As a dual grid. */
        CORNERS,
        /** As a dual grid whose terrain is the other of its two looks. */
        CORNERS_INVERTED
    }

    /** A terrain with rules that are read from some tiles' borders. Nothing changes until it is added. */
    public RuleTerrain detect(String name, TileSelection selection, Reading reading) {
        SheetArt art = project.assets().art(selection.sheet());
        List<Integer> addresses =
                selection.addresses().stream().filter(art::has).toList();
        List<Pixels> tiles = addresses.stream()
                .map(address -> Objects.requireNonNull(art.tile(address)))
                .toList();
        GridGeometry grid = GridGeometry.of(tileset().getGrid());
        RuleDetector.Proposal proposal = reading == Reading.SIDES
                ? RuleDetector.bySides(tiles, grid)
                : RuleDetector.byCorners(tiles, grid, reading == Reading.CORNERS_INVERTED);
        RuleTerrain terrain = create(name, proposal.mode());
        terrain.setFallback(Fallback.CLOSEST);
        proposal.masks()
                .forEach((index, mask) -> terrain.getRules()
                        .add(RulesGrid.rule(new TileRef(selection.sheet().sheet(), addresses.get(index)), mask)));
        return terrain;
    }

    /** The board and the sample map of a terrain that has not been added. */
    public TerrainBoard preview(RuleTerrain proposed) {
        Tileset copy = EcoreUtil.copy(tileset());
        copy.getTerrains().add(EcoreUtil.copy(proposed));
        return new TerrainBoard(project.assets(), path, copy, proposed.getId());
    }

    public TerrainBoard board(String terrainId) {
        return new TerrainBoard(project.assets(), path, tileset(), terrainId);
    }

    /** Makes terrains from tiles' {@code terrain} and {@code mask} properties, and says which tiles were left out. */
    public List<String> readProperties() {
        List<String> messages = new ArrayList<>();
        project.history()
                .edit("Read Terrains from Properties", () -> messages.addAll(TerrainProperties.apply(tileset())));
        return messages;
    }

    /** Adds a block. It is drawn at the size of the cells, and the first sheet of a tileset gives them its own. */
    public BlockSheet addBlock(String name, BlockKind kind, List<BlockPicture> pictures) {
        BlockSheet sheet = named(ModelFactory.eINSTANCE.createBlockSheet(), name);
        sheet.setKind(kind);
        sheet.setRenderSize(RenderSize.GRID);
        sheet.getPictures().addAll(pictures);
        int size = Block.read(sheet, project.assets()).tileSize();
        addSheet("Add Block", sheet, size);
        return sheet;
    }

    private void addSheet(String label, Sheet sheet, int cellSize) {
        project.history().edit(label, () -> {
            if (tileset().getSheets().isEmpty()
                    && cellSize > 0
                    && cellSize <= AttributeText.max(ModelPackage.Literals.GRID__CELL_WIDTH)) {
                tileset().getGrid().setCellWidth(cellSize);
                tileset().getGrid().setCellHeight(cellSize);
            }
            tileset().getSheets().add(sheet);
        });
    }

    /** A picture for a block: one of an image's frames, or with -1 all of it. */
    public static BlockPicture picture(AssetPath image, int frame) {
        BlockPicture picture = ModelFactory.eINSTANCE.createBlockPicture();
        picture.setImage(image);
        picture.setFrame(frame);
        return picture;
    }

    /**
     * The steps that an image gives a block: every frame of an Aseprite file, or of a strip of equal frames that each
     * fit the kind. Any other image is one step.
     */
    public List<BlockPicture> picturesOf(AssetPath image, BlockKind kind) {
        Assets assets = project.assets();
        Optional<ImageCut> cut = assets.cutOf(image);
        List<CellRect> frames = cut.filter(own -> !own.getFrames().isEmpty())
                .flatMap(own -> assets.image(image))
                .map(pixels -> Cuts.frames(image, pixels, cut))
                .orElse(List.of());
        boolean strip = frames.stream()
                .allMatch(frame -> frame.y() == 0
                        && frame.width() == frames.getFirst().width()
                        && BlockLayout.of(kind)
                                .refusal(frame.width(), frame.height())
                                .isEmpty());
        int count = cut.isEmpty()
                ? assets.aseprite()
                        .art(image)
                        .map(art -> art.file().frames().size())
                        .orElse(0)
                : strip ? frames.size() : 0;
        return count < 2
                ? List.of(picture(image, -1))
                : IntStream.range(0, count)
                        .mapToObj(frame -> picture(image, frame))
                        .toList();
    }

    public void addPicture(BlockSheet sheet, BlockPicture picture) {
        project.history().edit("Add Picture", () -> sheet.getPictures().add(picture));
    }

    public void movePicture(BlockSheet sheet, int from, int to) {
        project.history().edit("Reorder Pictures", () -> sheet.getPictures().move(to, from));
    }

    public void removePicture(BlockSheet sheet, int index) {
        project.history().edit("Remove Picture", () -> sheet.getPictures().remove(index));
    }

    /**
     * Changes a baked sheet in a way that changes which tile a cell should have: a block's kind, or a mask terrain's
     * textures or their weights. Every layer that it was painted on is retiled in the same step.
     */
    public void rebake(String label, BakedSheet sheet, Runnable change) throws ProblemException {
        SheetRef ref = new SheetRef(path, sheet.getId());
        List<Tilemap> layers = TileUsers.load(project).stream()
                .flatMap(user ->
                        user instanceof Tilemap layer && SheetRef.slotsOf(layer).contains(ref)
                                ? Stream.of(layer)
                                : Stream.<Tilemap>empty())
                .toList();
        LayerEdits edits = new LayerEdits(project);
        project.history().edit(label, () -> {
            // Retiling notes each cell's terrain, which its tile may not say once the sheet has changed.
            layers.forEach(edits::retileAll);
            change.run();
            project.assets().forget(path);
            layers.forEach(edits::retileAll);
        });
    }

    /** Adds a mask terrain with the default mask and one texture. */
    public MaskSheet addMask(String name, AssetPath image) {
        MaskSheet sheet = named(ModelFactory.eINSTANCE.createMaskSheet(), name);
        sheet.getTextures().add(texture(image));
        addSheet(
                "Add Mask Terrain",
                sheet,
                project.assets().image(image).map(Pixels::width).orElse(0));
        return sheet;
    }

    /** A texture for a mask terrain. */
    public static MaskTexture texture(AssetPath image) {
        MaskTexture texture = ModelFactory.eINSTANCE.createMaskTexture();
        texture.setImage(image);
        return texture;
    }

    /** Writes a template as a new PNG among the project's textures, for square cells of a size. */
    public static AssetPath saveTemplate(OpenProject project, Template template, int cell) throws ProblemException {
        String name =
                template.label().toLowerCase(Locale.ROOT).replace(" ", "-").replace("x", "by") + "_" + cell + "x"
                        + template.tileHeight(cell);
        AssetPath image = AssetPath.named("textures", name, "png")
                .firstFree(each -> Files.exists(project.files().fileOf(each), LinkOption.NOFOLLOW_LINKS));
        Pixels pixels =
                new Pixels(template.columns() * cell, template.rows() * template.tileHeight(cell), template.draw(cell));
        AtomicFiles.create(project.files().fileOf(image), out -> PngWriter.write(pixels, out));
        project.assets().forget(image);
        return image;
    }

    /** Saves a template of tiles at the width of the cells, and adds it as a sheet with its terrain, to draw over. */
    public RuleTerrain addTemplate(String name, Template template) throws ProblemException {
        int cell = tileset().getGrid().getCellWidth();
        GridSheet sheet = ModelFactory.eINSTANCE.createGridSheet();
        sheet.setId(Ids.random());
        sheet.setName(name);
        sheet.setImage(saveTemplate(project, template, cell));
        sheet.setTileWidth(cell);
        sheet.setTileHeight(template.tileHeight(cell));
        sheet.setColumns(template.columns());
        sheet.setRows(template.rows());
        RuleTerrain terrain = create(name, template.mode());
        List<Integer> shapes = template.shapes();
        for (int index = 0; index < shapes.size(); index++) {
            terrain.getRules()
                    .add(RulesGrid.rule(new TileRef(sheet.getId(), Sheets.addressAt(sheet, index)), shapes.get(index)));
        }
        project.history().edit("Add Template", () -> {
            addSheet("Add Sheet", sheet, cell);
            add(terrain);
        });
        return terrain;
    }

    /** Adds a Wang set with some terrains. */
    public WangSet addWangSet(String name, WangKind kind, List<String> terrains) {
        WangSet set = named(ModelFactory.eINSTANCE.createWangSet(), name);
        set.setKind(kind);
        project.history().edit("Add Wang Set", () -> {
            tileset().getWangSets().add(set);
            terrains.forEach(each -> addWangTerrain(set, each));
        });
        return set;
    }

    /** Adds a terrain to a set, unless its tiles could not name another. */
    public void addWangTerrain(WangSet set, String name) {
        if (set.getTerrains().size() < AttributeText.max(ModelPackage.Literals.WANG_TILE__NORTH)) {
            project.history()
                    .edit(
                            "Add Terrain",
                            () -> set.getTerrains().add(named(ModelFactory.eINSTANCE.createWangTerrain(), name)));
        }
    }

    /** Moves a terrain of a set. Where the tiles allow either, the border between two lies in the later one's cells. */
    public void moveWangTerrain(WangSet set, int from, int to) {
        List<WangTerrain> before = List.copyOf(set.getTerrains());
        project.history().edit("Reorder Terrains", () -> {
            set.getTerrains().move(to, from);
            renumber(set, before);
        });
    }

    /**
     * Makes a set's tiles name the terrains that they did when those were listed so. Tiles of one that is gone go too.
     */
    static void renumber(WangSet set, List<WangTerrain> before) {
        IntUnaryOperator now = member ->
                member == 0 || member > before.size() ? 0 : set.getTerrains().indexOf(before.get(member - 1)) + 1;
        set.getTiles()
                .removeIf(tile -> TerrainSet.WANG_PARTS.stream()
                        .anyMatch(part -> tile.eIsSet(part) && now.applyAsInt((Integer) tile.eGet(part)) == 0));
        set.getTiles()
                .forEach(tile -> TerrainSet.WANG_PARTS.forEach(
                        part -> tile.eSet(part, now.applyAsInt((Integer) tile.eGet(part)))));
    }

    /** Sets whether a terrain counts another as more of itself, and if asked the other way round too. */
    public void setJoined(TilesetPart terrain, TilesetPart other, boolean joined, boolean bothWays) {
        project.history().edit(joined ? "Join Terrains" : "Part Terrains", () -> {
            if (joined) {
                TerrainSet.joinsOf(terrain).add(other.getId());
            } else {
                TerrainSet.joinsOf(terrain).remove(other.getId());
            }
            if (bothWays) {
                setJoined(other, terrain, joined, false);
            }
        });
    }

    public void setIcon(RuleTerrain terrain, TileRef tile) {
        project.history().edit("Set Icon", () -> {
            terrain.setIconSheet(tile.sheet());
            terrain.setIconAddress(tile.address());
        });
    }
}

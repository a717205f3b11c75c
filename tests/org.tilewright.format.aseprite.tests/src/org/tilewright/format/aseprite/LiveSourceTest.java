package org.tilewright.format.aseprite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.commands.operations.DefaultOperationHistory;
import org.eclipse.core.commands.operations.IOperationHistory;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.aseprite.Blending;
import org.tilewright.assets.AsepriteSources;
import org.tilewright.assets.Block;
import org.tilewright.editing.OpenProject;
import org.tilewright.editing.SceneSession;
import org.tilewright.editing.aseprite.AsepriteEdits;
import org.tilewright.editing.nodes.NodeEdits;
import org.tilewright.editing.tilesets.TerrainEdits;
import org.tilewright.fixtures.AsepriteFile;
import org.tilewright.fixtures.Terrains;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.fixtures.Values;
import org.tilewright.format.Import;
import org.tilewright.model.AsepriteSource;
import org.tilewright.model.BlendMode;
import org.tilewright.model.BlockKind;
import org.tilewright.model.BlockSheet;
import org.tilewright.model.CollisionRole;
import org.tilewright.model.CollisionShape;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Node;
import org.tilewright.model.Rule;
import org.tilewright.model.Scene;
import org.tilewright.model.Sprite;
import org.tilewright.model.Tile;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.tree.Sheets;
import org.tilewright.model.tree.TerrainRef;
import org.tilewright.model.values.AssetPath;

/** An imported Aseprite file stays the source of its layers and tiles. */
class LiveSourceTest {
    private static final TileSheet ART = TileSheet.clashing(4, 4, 1);
    private static final int RED = 0xFFFF0000;
    private static final AssetPath FILE = new AssetPath("textures/forest.aseprite");

    @TempDir
    Path folder;

    private final IOperationHistory operations = new DefaultOperationHistory();
    private Import.Outcome outcome;
    private OpenProject project;
    private DocumentResource resource;

    /** Tile 1 has some properties, and the layer Ground has three cells in each of two frames. */
    private static AsepriteFile forest(Map<String, ?> properties, String layerName, int... cells) {
        return new AsepriteFile(12, 4, 32)
                .tileset(0, "Plants", ART)
                .data(Map.of("damage", 1))
                .data(Map.of())
                .data(properties)
                .tilemapLayer(layerName, AsepriteFile.VISIBLE, 0)
                .layer("Sky", 0, 0, 0, 255)
                .tag("water", 1, 1, 0, 0)
                .tiles(0, 0, 0, 3, cells)
                .cel(1, 1, 1, 1, RED)
                .frame(300)
                .tiles(0, 4, 0, 2, 3, 3);
    }

    private void open(AsepriteFile file) throws IOException {
        outcome = Import.run(
                List.of(file.write(folder.resolve("forest.ASEPRITE"))),
                folder.resolve("game"),
                new NullProgressMonitor());
        reopen();
    }

    private void reopen() throws IOException {
        project = OpenProject.open(folder.resolve("game"), operations);
        resource = project.files().load(outcome.scenes().getFirst());
        project.assets().expandInstances(resource);
    }

    /** As the IDE does when the file is saved in Aseprite. */
    private void save(AsepriteFile file) throws IOException {
        file.write(project.files().fileOf(FILE));
        assertThat(project.assets().known()).contains(FILE);
        project.assets().forget(FILE);
        project.assets().expandInstances(resource);
    }

    private Node root() {
        return ((Scene) resource.document()).getRoot();
    }

    private AsepriteSource source() {
        return Nodes.component(root(), AsepriteSource.class).orElseThrow();
    }

    private Tilemap ground() {
        return Nodes.layers(root()).getFirst();
    }

    private static List<Integer> tiles(CellGrid cells) {
        return IntStream.range(0, 3)
                .mapToObj(x -> Cell.address(cells.get(x, 0)))
                .toList();
    }

    private Tile tile(int number) {
        return Sheets.tile(
                        project.assets()
                                .sheet(SheetRef.slotsOf(ground()).getFirst())
                                .orElseThrow(),
                        number)
                .orElseThrow();
    }

    private void paint() {
        project.history()
                .edit(
                        "Paint",
                        () -> ground().setCells(ground().getCells()
                                .edit()
                                .set(0, 0, Cell.of(1, 3))
                                .toGrid()));
    }

    @Test
    void layersTilesAndPropertiesComeFromTheFile() throws IOException {
        open(forest(Map.of("area", "spikes", "terrain", "grass", "mask", "N,E"), "Ground", 1, 0, 2));
        assertThat(root().getChildren())
                .extracting(node -> node.getName() + " " + node.isVisible())
                .containsExactly("Ground true", "Sky false");
        assertThat(tiles(ground().getCells())).containsExactly(1, 0, 2);
        assertThat(project.assets()
                        .art(ground(), SheetRef.slotsOf(ground()))
                        .tile(Cell.of(1, 2))
                        .pixels()
                        .argb())
                .containsOnly(TileSheet.color(2));
        assertThat(tile(1))
                .extracting(Tile::getCollision, Tile::getRole, Tile::getAreaName)
                .containsExactly(CollisionShape.FULL, CollisionRole.AREA, "spikes");
        assertThat(tile(2))
                .extracting(Tile::getCollision, it -> Values.of(it.getProperties()))
                .containsExactly(CollisionShape.NONE, Map.of("damage", 1));
        assertThat(project.assets()
                        .tileset(source().getTileset())
                        .orElseThrow()
                        .getTerrains()
                        .getFirst()
                        .getRules())
                .extracting(Rule::getMask)
                .containsExactly(5);
        assertThat(outcome.collidable().values()).containsExactly(List.of("forest/Ground"));
        assertThat(project.history().dirtyFiles()).isEmpty();
    }

    @Test
    void savingTheFileUpdatesWhatItChangedAndKeepsWhatWasSetHere() throws IOException {
        open(forest(Map.of("solid", true), "Ground", 1, 0, 2));
        Node ground = Nodes.of(ground());
        project.history().edit("Set", () -> {
            root().getChildren().getLast().setVisible(true);
            tile(2).setCollision(CollisionShape.TOP);
        });
        save(forest(Map.of("bounce", 2), "Soil", 2, 2, 2));
        assertThat(root().getChildren())
                .extracting(node -> node.getName() + " " + node.isVisible())
                .containsExactly("Soil true", "Sky true");
        assertThat(Nodes.of(ground())).isSameAs(ground);
        assertThat(tiles(ground().getCells())).containsOnly(2);
        assertThat(tile(1))
                .extracting(Tile::getCollision, it -> Values.of(it.getProperties()))
                .containsExactly(CollisionShape.NONE, Map.of("damage", 1, "bounce", 2));
        assertThat(tile(2).getCollision()).isEqualTo(CollisionShape.TOP);
    }

    @Test
    void aPaintedLayerStopsFollowingTheFileUntilItsTilesAreUsedAgain() throws Exception {
        open(forest(Map.of(), "Ground", 1, 0, 2));
        paint();
        project.history().save(resource);
        assertThat(project.files().fileOf(FILE)).hasSameBinaryContentAs(folder.resolve("forest.ASEPRITE"));
        reopen();
        save(forest(Map.of(), "Ground", 2, 2, 2));
        assertThat(tiles(ground().getCells())).containsExactly(3, 0, 2);
        assertThat(AsepriteEdits.painted(source())).containsExactly(ground());
        new AsepriteEdits(project).useFileTiles(ground());
        assertThat(tiles(ground().getCells())).containsOnly(2);
        assertThat(AsepriteEdits.painted(source())).isEmpty();
        operations.undo(project.history().context(), null, null);
        assertThat(tiles(ground().getCells())).containsExactly(3, 0, 2);
        assertThat(AsepriteEdits.painted(source())).containsExactly(ground());
    }

    @Test
    void theFrameChoosesTheCellsAndAnimationChangesOnlyWhatIsDrawn() throws IOException {
        open(forest(Map.of(), "Ground", 1, 0, 2));
        AsepriteSources live = project.assets().aseprite();
        project.history().edit("Frame", () -> source().setFrame(1));
        assertThat(tiles(ground().getCells())).containsExactly(0, 3, 3);
        project.history().edit("Animate", () -> source().setAnimate(true));
        assertThat(DoubleStream.of(0, 0.1, 0.39, 0.4)
                        .mapToObj(time ->
                                tiles(live.contentAt(ground(), time).cells()).getFirst()))
                .containsExactly(1, 0, 0, 1);
        assertThat(live.nextChange(Nodes.of(ground()), 0.2)).isCloseTo(0.4, within(1e-6));
        assertThat(tiles(ground().getCells())).containsExactly(0, 3, 3);
        project.history().edit("Tag", () -> source().setTag("water"));
        assertThat(tiles(live.contentAt(ground(), 0).cells())).containsExactly(0, 3, 3);
        paint();
        assertThat(tiles(live.contentAt(ground(), 0).cells())).containsOnly(3);
    }

    @Test
    void aFileThatCannotBeReadLeavesTheLayersAndIsAProblem() throws IOException {
        open(forest(Map.of(), "Ground", 1, 0, 2));
        Files.write(project.files().fileOf(FILE), new byte[10]);
        project.assets().forget(FILE);
        project.assets().expandInstances(resource);
        assertThat(tiles(ground().getCells())).containsExactly(1, 0, 2);
        assertThat(project.assets().problems()).singleElement().asString().contains("forest.aseprite", "cut short");
    }

    @Test
    void importingAChangedFileAgainUpdatesTheCopyWithoutAConflict() throws IOException {
        open(forest(Map.of(), "Ground", 1, 0, 2));
        project.history().edit("Move", () -> Nodes.of(ground()).setX(2));
        project.history().save(resource);
        open(forest(Map.of(), "Ground", 3, 1, 1));
        assertThat(tiles(ground().getCells())).containsExactly(3, 1, 1);
        assertThat(Nodes.of(ground()).getX()).isEqualTo(2);
        assertThat(outcome.notes()).isEmpty();
    }

    @Test
    void aDroppedFileHasItsCornerOnThePointAndSharesItsTileset() throws Exception {
        open(forest(Map.of(), "Ground", 1, 0, 2));
        new NodeEdits(new SceneSession(project, resource)).place(FILE, new Vector2d(5, -7));
        Node placed = root().getChildren().getLast();
        AsepriteSource second = Nodes.component(placed, AsepriteSource.class).orElseThrow();
        assertThat(project.assets().space(Nodes.layers(placed).getFirst()).centreOf(0, 0))
                .isEqualTo(new Vector2d(5.5, -7.5));
        assertThat(second.getTileset()).isEqualTo(source().getTileset());
        AsepriteEdits edits = new AsepriteEdits(project);
        assertThat(edits.tags(second)).containsExactly("water");
        Node own = edits.addLayer(second, edits.sheets(second).getFirst());
        assertThat(Nodes.layers(placed).getLast())
                .isSameAs(own.getComponents().getFirst())
                .extracting(Tilemap::getBounds)
                .isEqualTo(new CellRect(0, 0, 3, 1));
        operations.undo(project.history().context(), null, null);
        operations.undo(project.history().context(), null, null);
        assertThat(root().getChildren()).hasSize(2);
    }

    @Test
    void aFileWithoutTilemapsIsASpriteWhoseTagsAreItsAnimations() throws IOException {
        open(new AsepriteFile(1, 1, 32)
                .layer("A")
                .layer("Photo", AsepriteFile.REFERENCE, 0, 0, 255)
                .tag("blink", 0, 1, 1, 1)
                .slice("hit", 0, 0, 1, 1)
                .cel(0, 0, 0, 1, RED)
                .frame(300));
        Sprite sprite = Nodes.component(root(), Sprite.class).orElseThrow();
        assertThat(sprite.getAnimations())
                .extracting(
                        each -> each.getName() + ": " + each.getFrames() + " " + each.getRate() + " " + each.isLoop())
                .containsExactly("blink: 1 1 1 0 10.0 false");
        sprite.setPlaying("blink");
        assertThat(DoubleStream.of(0.29, 0.3)
                        .mapToObj(time -> project.assets()
                                .visuals()
                                .of(sprite, time)
                                .orElseThrow()
                                .pixels()
                                .at(0, 0)))
                .containsExactly(0, RED);
        assertThat(root().getChildren()).extracting(Node::getName).containsExactly("hit");
        assertThat(outcome.notes()).singleElement().asString().contains("not imported: the reference layer \"Photo\"");
    }

    private static AsepriteFile linking(String path) {
        return new AsepriteFile(4, 4, 32)
                .linkedTileset(0, 4, path, 3)
                .tilemapLayer("Ground", AsepriteFile.VISIBLE, 0)
                .tiles(0, 0, 0, 1, 1);
    }

    /** Its one solid tile is drawn through a palette. */
    private static AsepriteFile tilesOf(int color) {
        return new AsepriteFile(4, 4, 8)
                .palette(0, 0, color)
                .tileset(3, "Shared", new TileSheet(4, 2, 1, 0, 0, (tile, x, y) -> 1))
                .data(Map.of("solid", true));
    }

    private int[] firstTile() {
        return project.assets()
                .art(ground(), SheetRef.slotsOf(ground()))
                .tile(ground().getCells().get(0, 0))
                .pixels()
                .argb();
    }

    @ParameterizedTest
    @ValueSource(strings = {"shared/tiles.ase", "C:\\art\\tiles.ase"})
    void tilesInAnotherFileComeAlongAndAreFollowed(String path) throws IOException {
        tilesOf(RED).write(folder.resolve(path.startsWith("C:") ? "tiles.ase" : path));
        open(linking(path));
        assertThat(outcome.notes()).isEmpty();
        assertThat(firstTile()).containsOnly(RED);
        assertThat(tile(1).getCollision()).isEqualTo(CollisionShape.FULL);

        AssetPath copy = new AssetPath("textures/tiles.ase");
        tilesOf(-1).write(project.files().fileOf(copy));
        assertThat(project.assets().known()).contains(copy);
        project.assets().forget(copy);
        project.assets().expandInstances(resource);
        assertThat(firstTile()).containsOnly(-1);
    }

    @Test
    void aMissingFileOfTilesIsNamedUntilItIsThere() throws IOException {
        open(linking("tiles.ase"));
        assertThat(outcome.notes()).singleElement().asString().contains("kept in tiles.ase");
        assertThat(project.assets().problems()).singleElement().asString().contains("kept in tiles.ase");
        tilesOf(RED).write(folder.resolve("game/textures/tiles.ase"));
        project.assets().forget(new AssetPath("textures/tiles.ase"));
        project.assets().expandInstances(resource);
        assertThat(project.assets().problems()).isEmpty();
        assertThat(firstTile()).containsOnly(RED);
    }

    @Test
    void everyBlendModeReachesItsLayer() throws IOException {
        AsepriteFile file = linking("tiles.ase");
        Stream.of(Blending.values())
                .forEach(mode -> file.layer(mode.name(), AsepriteFile.VISIBLE, 0, mode.ordinal(), 255));
        open(file);
        assertThat(root().getChildren().stream().skip(1).map(Node::getBlend))
                .containsExactlyInAnyOrderElementsOf(BlendMode.VALUES);
    }

    @Test
    void aFilesFramesAreTheStepsOfABlock() throws IOException {
        open(new AsepriteFile(1, 1, 32)
                .layer("A")
                .cel(0, 0, 0, 1, RED)
                .frame(100)
                .cel(0, 0, 0, 1, -1));
        BlockSheet water = ModelFactory.eINSTANCE.createBlockSheet();
        water.getPictures().addAll(new TerrainEdits(project, Terrains.PATH).picturesOf(FILE, BlockKind.NONE));
        assertThat(Block.read(water, project.assets()).pictures())
                .extracting(picture -> picture.at(0, 0))
                .containsExactly(RED, -1);
        water.getPictures().getLast().setFrame(2);
        assertThat(Block.read(water, project.assets()).refusal()).hasValue("frame 2 of forest.aseprite is not there");
    }

    @Test
    void aTerrainThatTheFileRenamesHandsItsTilesOn() throws IOException {
        open(forest(Map.of("terrain", "grass", "mask", 0), "Ground", 1, 0, 2));
        assertThat(terrainOfTheFirstCell()).isEqualTo("grass");
        save(forest(Map.of("terrain", "moss", "mask", 0), "Ground", 1, 0, 2));
        assertThat(terrainOfTheFirstCell()).isEqualTo("moss");
    }

    private String terrainOfTheFirstCell() {
        TerrainRef ref = project.assets().editor(ground()).terrainAt(0, 0).orElseThrow();
        return project.assets()
                .terrains(ref.tileset())
                .byId(ref.terrain())
                .orElseThrow()
                .name();
    }
}

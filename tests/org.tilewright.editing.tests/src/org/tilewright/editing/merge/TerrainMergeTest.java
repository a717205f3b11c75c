package org.tilewright.editing.merge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.editing.Editing;
import org.tilewright.fixtures.Grids;
import org.tilewright.fixtures.Seeded;
import org.tilewright.fixtures.Terrains;
import org.tilewright.fixtures.TestProject;
import org.tilewright.model.GridSheet;
import org.tilewright.model.Scene;
import org.tilewright.model.TerrainMode;
import org.tilewright.model.Tilemap;
import org.tilewright.model.WangKind;
import org.tilewright.model.WangSet;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellExtras;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.grid.Lattice;
import org.tilewright.model.tree.TerrainRef;
import org.tilewright.tiles.terrain.LayerEditor;
import org.tilewright.tiles.terrain.Neighbourhoods;

/** Two people paint one layer, and get what one would have painted alone. */
class TerrainMergeTest extends Editing {
    private static final CellRect MAP = new CellRect(0, 0, 10, 8);

    private Scene base;
    private Scene theirs;

    /** Each shape has a tile of its own, so a wrong one shows. */
    private void addTerrains(TerrainMode mode) {
        edit(() -> {
            GridSheet art = (GridSheet) tileset().getSheets().getFirst();
            art.setColumns(Cell.MAX_SIDE);
            List<Integer> shapes = new Neighbourhoods(mode, Lattice.SQUARE).shapes();
            Terrains.add(tileset(), "grass", mode, shapes, 1);
            Terrains.add(tileset(), "water", mode, shapes, 2);
            ground.setBounds(MAP);
        });
    }

    private void addWangSet() {
        edit(() -> {
            ((GridSheet) tileset().getSheets().getFirst()).setColumns(Cell.MAX_SIDE);
            WangSet set = Terrains.addWang(tileset(), WangKind.CORNER, "grass", "water");
            IntStream.range(0, 16)
                    .forEach(bits -> Terrains.addWangTile(
                            set, Cell.place(bits, 1), i -> i % 2 == 0 ? 0 : 1 + (bits >> i / 2 & 1)));
            ground.setBounds(MAP);
            paint(ground, MAP, "grass");
        });
    }

    private void paint(Tilemap layer, CellRect area, String terrain) {
        LayerEditor editor = project.assets().editor(layer);
        editor.paint(area, new TerrainRef(sheet.tileset(), terrain));
        editor.retile(area);
        editor.content().applyTo(layer);
    }

    private Tilemap fork() {
        base = EcoreUtil.copy(session.scene());
        theirs = EcoreUtil.copy(base);
        return TestProject.tilemap(theirs, "Ground");
    }

    private List<String> merge() {
        return project.merge("Merge", session.resource(), base, theirs);
    }

    private static Map<CellPoint, Integer> tiles(Tilemap layer) {
        return Grids.toMap(layer.getCells());
    }

    /** The two sides paint different cells, all mixed up with each other. */
    private void assertStrokesMeet(Random random, String terrain) {
        List<CellRect> cells = new ArrayList<>();
        MAP.forEach((x, y) -> cells.add(new CellRect(x, y, 1, 1)));
        Collections.shuffle(cells, random);
        edit(() -> cells.subList(0, 10).forEach(cell -> paint(ground, cell, terrain)));
        Tilemap other = fork();
        edit(() -> cells.subList(10, 25).forEach(cell -> paint(ground, cell, terrain)));
        Tilemap alone = EcoreUtil.copy(ground);
        cells.subList(25, 40).forEach(cell -> List.of(other, alone).forEach(layer -> paint(layer, cell, terrain)));

        assertThat(merge()).isEmpty();
        assertThat(tiles(ground)).isEqualTo(tiles(alone));
    }

    @Seeded(24)
    void strokesOfARuleTerrainMeet(Random random) {
        addTerrains(List.of(TerrainMode.EDGES, TerrainMode.BLOB, TerrainMode.CORNERS, TerrainMode.DUAL)
                .get(random.nextInt(400) / 100));
        assertStrokesMeet(random, "grass");
    }

    @Seeded(8)
    void strokesOfWangCornersMeet(Random random) {
        addWangSet();
        assertStrokesMeet(random, "water");
    }

    @Test
    void aStrokeOnTheBorderGetsItsEdgeWhereTheOtherSideGrewTheLayer() {
        addTerrains(TerrainMode.BLOB);
        Tilemap other = fork();
        CellRect border = new CellRect(9, 2, 1, 3);
        edit(() -> paint(ground, border, "grass"));
        other.setBounds(new CellRect(0, 0, 20, 8));
        Tilemap alone = EcoreUtil.copy(other);
        paint(alone, border, "grass");

        assertThat(merge()).isEmpty();
        assertThat(tiles(ground)).isEqualTo(tiles(alone));
    }

    @ParameterizedTest
    @EnumSource(names = {"EDGES", "BLOB"})
    void eachPatchIsSettledAloneWithItsTerrainAndRetiled(TerrainMode mode) throws Exception {
        addTerrains(mode);
        Tilemap other = fork();
        CellRect first = new CellRect(1, 1, 2, 1);
        CellRect second = new CellRect(7, 1, 1, 1);
        CellRect row = new CellRect(0, 1, 10, 1);
        edit(() -> paint(ground, row, "grass"));
        Tilemap wanted = EcoreUtil.copy(ground);
        paint(wanted, first, "water");
        List.of(first, second).forEach(area -> paint(other, area, "water"));

        assertThat(merge()).hasSize(1);
        assertThat(Dispute.in(session.scene()))
                .extracting(Dispute::description)
                .containsExactly(
                        "level/Ground: 2 cells were changed on both sides, from 1, 1 to 2, 1",
                        "level/Ground: 1 cell was changed on both sides, at 7, 1");
        String disputed = bytes();

        assertThat(Dispute.takeTheirs(project, Dispute.in(session.scene()).subList(0, 1)))
                .isEmpty();
        assertThat(Dispute.in(session.scene()))
                .singleElement()
                .extracting(each -> each.cells().bounds())
                .isEqualTo(second);
        Dispute.keepOurs(project, Dispute.in(session.scene()));

        assertThat(session.scene().getConflicts()).isEmpty();
        assertThat(tiles(ground)).isEqualTo(tiles(wanted));
        assertThat(project.assets().editor(ground).terrainAt(1, 1).orElseThrow().terrain())
                .isEqualTo("water");
        undo();
        undo();
        assertThat(bytes()).isEqualTo(disputed);

        assertThat(Dispute.takeTheirs(project, Dispute.in(session.scene()))).isEmpty();
        paint(wanted, second, "water");
        assertThat(session.scene().getConflicts()).isEmpty();
        assertThat(tiles(ground)).isEqualTo(tiles(wanted));
    }

    @Test
    void aTerrainThatOurTilesetDoesNotHaveYetKeepsItsTiles() {
        addTerrains(TerrainMode.EDGES);
        Tilemap other = fork();
        paint(other, new CellRect(3, 1, 3, 1), "water");
        edit(() -> tileset().getTerrains().removeLast());
        edit(() -> paint(ground, new CellRect(1, 1, 2, 1), "grass"));

        assertThat(merge()).isEmpty();
        assertThat(tiles(ground)).containsAllEntriesOf(tiles(other));
    }

    @Test
    void twoTerrainsOnOneCornerAreOneConflict() {
        addTerrains(TerrainMode.DUAL);
        Tilemap other = fork();
        CellRect corner = new CellRect(3, 3, 1, 1);
        edit(() -> paint(ground, corner, "grass"));
        paint(other, corner, "water");

        assertThat(merge()).containsExactly("level/Ground: 1 cell was changed on both sides, at 3, 3");
        Dispute.takeTheirs(project, Dispute.in(session.scene()));
        assertThat(tiles(ground)).isEqualTo(tiles(other));
    }

    @Test
    void cornerTilesThatBothPlacedByHandStillClash() {
        addWangSet();
        Tilemap other = fork();
        BiConsumer<Tilemap, Integer> place = (layer, bits) -> {
            LayerEditor editor = project.assets().editor(layer);
            editor.place(3, 3, Cell.of(1, Cell.place(bits, 1)), CellExtras.NONE, false);
            editor.content().applyTo(layer);
        };
        edit(() -> place.accept(ground, 1));
        place.accept(other, 2);

        assertThat(merge()).containsExactly("level/Ground: 1 cell was changed on both sides, at 3, 3");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anImportedTileThatOneSideErasedIsNotBroughtBackByTheOthersStrokeBesideIt(boolean weErase) {
        addTerrains(TerrainMode.EDGES);
        edit(() -> ground.setCells(
                CellGrid.EMPTY.edit().set(3, 3, Cell.of(1, Cell.place(0, 1))).toGrid()));
        Tilemap other = fork();
        Tilemap alone = EcoreUtil.copy(other);
        edit(() -> {
            List.of(weErase ? ground : other, alone).forEach(layer -> layer.setCells(CellGrid.EMPTY));
            List.of(weErase ? other : ground, alone).forEach(layer -> paint(layer, new CellRect(4, 3, 1, 1), "grass"));
        });

        assertThat(merge()).isEmpty();
        assertThat(tiles(ground)).isEqualTo(tiles(alone));
    }
}

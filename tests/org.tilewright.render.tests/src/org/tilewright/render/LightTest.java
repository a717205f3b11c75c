package org.tilewright.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.swing.text.View;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.assets.Pixels;
import org.tilewright.fixtures.Grids;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.model.CollisionRole;
import org.tilewright.model.CollisionShape;
import org.tilewright.model.Light;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.Shadows;
import org.tilewright.model.Tile;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.grid.Box;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.values.Points;
import org.tilewright.model.values.Rgba;

/** A white, lit floor of 40 by 40 cells, at 4 pixels to a cell, with a light in the middle of cell (28, 10). */
class LightTest extends Rendering {
    private static final View VIEW = new View(0, 0, 4, 160, 160);
    private static final TileSheet WHITE = new TileSheet(4, 2, 1, 0, 0, (tile, x, y) -> 0xFFFFFFFF);

    private final Light light = ModelFactory.eINSTANCE.createLight();
    private final Node lamp = Nodes.create("Lamp", light);
    private final Tile wall = ModelFactory.eINSTANCE.createTile();
    private Node floor;
    private Node walls;
    private Scene scene;

    @BeforeEach
    void build() throws IOException {
        SheetRef sheet = project.addTileset("white", WHITE);
        floor = TestProject.layer("Floor", sheet, Grids.of(new CellRect(0, 0, 40, 40), (x, y) -> WHITE.cell(0)));
        // A pillar that lies across the border between two chunks.
        walls = TestProject.layer("Walls", sheet, Grids.of(new CellRect(31, 9, 2, 3), (x, y) -> WHITE.cell(1)));
        for (Node layer : List.of(floor, walls)) {
            layer.setMaterial(ModelFactory.eINSTANCE.createMaterial());
            layer.getMaterial().setLit(true);
        }
        lamp.setX(28.5);
        lamp.setY(-10.5);
        light.setRadius(10);
        scene = (Scene) project.addScene("room").document();
        scene.getRoot().getChildren().addAll(List.of(floor, walls, lamp));
        scene.setAmbient(Rgba.ofArgb(0xFF000040));
        wall.setAddress(Cell.address(WHITE.cell(1)));
        assets.sheet(sheet).orElseThrow().getTiles().add(wall);
    }

    /** The red in the middle of a cell, which only the light gives. */
    private int red(int column, int row) {
        return draw(scene.getRoot(), VIEW).at(4 * column + 2, 4 * row + 2) >> 16 & 0xFF;
    }

    @Test
    void lightFadesFromItsMiddleToTheAmbientColourAtItsRadius() {
        assertThat(red(28, 10)).isGreaterThan(250);
        assertThat(red(23, 10)).isCloseTo((int) (255 * Math.pow(1 - Math.pow(0.4875, 2), 2)), within(3));
        assertThat(draw(scene.getRoot(), VIEW).at(4 * 18, 42)).isEqualTo(0xFF000040);
    }

    @Test
    void unlitMaterialsAndWhiteAmbientShowTheArtAsItIs() {
        walls.getMaterial().setLit(false);
        lamp.setVisible(false);
        assertThat(List.of(red(31, 10), red(28, 10))).containsExactly(255, 0);
        scene.setAmbient(Rgba.WHITE);
        assertThat(draw(scene.getRoot(), VIEW).argb()).containsOnly(0xFFFFFFFF);
    }

    @Test
    void dimmingAllButOneLayerLeavesItsLightAlone() {
        DrawOptions dimmed = new DrawOptions(part -> part == tilemap(floor) ? 1 : 0.25, Map.of(), 0, Box.NONE, false);
        assertThat(VIEW.draw(renderer, scene.getRoot(), dimmed).at(94, 42))
                .isEqualTo(draw(scene.getRoot(), VIEW).at(94, 42));
    }

    @Test
    void lightsAddUpInTheirColours() {
        light.setColor(Rgba.ofArgb(0xFFFF0000));
        light.setIntensity(0.25);
        int one = red(28, 10);
        scene.getRoot().getChildren().add(EcoreUtil.copy(lamp));

        assertThat(one).isCloseTo(64, within(2));
        assertThat(red(28, 10)).isEqualTo(2 * one);
        assertThat(draw(scene.getRoot(), VIEW).at(114, 42) >> 8 & 0xFF).isZero();
    }

    @Test
    void aBeamPointsAlongItsNodesXAxis() {
        light.setSpread(90);
        lamp.setRotation(90);
        assertThat(red(28, 7)).isGreaterThan(150);
        assertThat(List.of(red(28, 13), red(25, 10), red(31, 10))).containsOnly(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"solid", "0,0 4,0 4,4 0,4", "0,0 0,4 4,4 4,0"})
    void aWallIsLitAllThroughAndShadesWhatIsBehindIt(String shape) {
        int[] open = IntStream.range(24, 36).map(column -> red(column, 10)).toArray();
        if (shape.equals("solid")) {
            wall.setCollision(CollisionShape.FULL);
        } else {
            wall.getOccluders().add(Points.parse(shape));
        }
        assets.forget(tilemap(walls).getTileset());

        assertThat(open).doesNotContain(0);
        assertThat(IntStream.range(24, 36).map(column -> red(column, 10)).toArray())
                .containsExactly(IntStream.range(24, 36)
                        .map(column -> column > 32 ? 0 : open[column - 24])
                        .toArray());
        assertThat(red(34, 15)).as("past the pillar's corner").isPositive();
        tilemap(walls).setShadows(Shadows.OCCLUDERS);
        assertThat(red(34, 10) > 0).isEqualTo(shape.equals("solid"));
        tilemap(walls).setShadows(Shadows.NONE);
        assertThat(red(34, 10)).isPositive();
    }

    @Test
    void aShadowReachesIntoAViewThatHoldsNeitherTheLightNorTheWall() {
        wall.setCollision(CollisionShape.FULL);
        View corner = new View(34, 10, 4, 4, 4);
        assertThat(draw(scene.getRoot(), corner).argb()).containsOnly(0xFF000040);
        light.setShadows(false);
        assertThat(draw(scene.getRoot(), corner).argb()).doesNotContain(0xFF000040);
    }

    @Test
    void oneLightsShadowDoesNotBlockAnother() {
        wall.setCollision(CollisionShape.FULL);
        Node other = EcoreUtil.copy(lamp);
        other.setX(35.5);
        scene.getRoot().getChildren().add(other);
        assertThat(List.of(red(35, 10), red(28, 10))).allMatch(level -> level > 250);
    }

    @Test
    void oneWayTilesCastNoShadowAndFarViewsAreLitToo() {
        wall.setCollision(CollisionShape.FULL);
        wall.setRole(CollisionRole.ONE_WAY);
        assertThat(red(34, 10)).isPositive();
        Pixels far = draw(floor, new View(0, 0, 1, 40, 40));
        assertThat(List.of(far.at(28, 10), far.at(5, 30))).containsExactly(0xFFFFFFFF, 0xFF000040);
    }
}

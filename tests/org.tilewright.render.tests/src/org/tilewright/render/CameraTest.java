package org.tilewright.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import javax.swing.text.View;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.tilewright.assets.CameraView;
import org.tilewright.assets.Cameras;
import org.tilewright.assets.NodeShapes;
import org.tilewright.assets.Pixels;
import org.tilewright.fixtures.Grids;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.model.Camera;
import org.tilewright.model.Lens;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.Sprite;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.grid.Box;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.values.AssetPath;

/** Views through cameras, of a map whose 256 tiles of 4 pixels all differ. The game's picture is 32 by 16. */
class CameraTest extends Rendering {
    private static final TileSheet ART = TileSheet.clashing(4, 16, 16);

    private final Camera camera = ModelFactory.eINSTANCE.createCamera();
    private final Node eye = Nodes.create("Eye", camera);
    private SheetRef sheet;
    private Node map;
    private Scene scene;

    @BeforeEach
    void build() throws IOException {
        assets.settings().orElseThrow().setWidth(32);
        assets.settings().orElseThrow().setHeight(16);
        sheet = project.addTileset("art", ART);
        map = TestProject.layer("Map", sheet, Grids.of(new CellRect(0, 0, 16, 16), (x, y) -> ART.cell(16 * y + x)));
        eye.setX(8);
        eye.setY(-8);
        camera.setOrthoHeight(4);
        scene = (Scene) project.addScene("map").document();
        scene.getRoot().getChildren().addAll(List.of(map, eye));
        scene.setPixelsPerUnit(4);
    }

    private Pixels seen() {
        try (Offscreen picture = new Offscreen(32, 16)) {
            renderer.drawThrough(camera, picture, DrawOptions.PLAIN);
            renderer.end();
            return picture.read();
        }
    }

    private Pixels played(double time) {
        try (Offscreen picture = new Offscreen(32, 16)) {
            renderer.drawGame(scene, CameraView.of(camera), picture, DrawOptions.PLAIN.at(time));
            renderer.end();
            return picture.read();
        }
    }

    /** The map with a cell at the picture's top-left corner. */
    private static int[] cells(int column, int row, int cellPixels) {
        return Pixels.of(32, 16, (x, y) -> TileSheet.color(16 * (row + y / cellPixels) + column + x / cellPixels))
                .argb();
    }

    @Test
    void anOrthographicCameraShowsItsHeightAtAnyDepthAndItsFrameSaysSo() {
        map.setZ(-50);
        assertThat(seen().argb()).containsExactly(cells(4, 6, 4));
        eye.setScaleX(-2);
        assertThat(seen().argb()).containsExactly(cells(4, 6, 4));
        assertThat(NodeShapes.frame(camera, assets)
                        .transformed(Placement.of(eye).toWorld()))
                .isEqualTo(new Box(4, -10, 12, -6));
    }

    @Test
    void underPerspectiveNearerIsLargerAndNothingBehindTheEyeShows() {
        camera.setProjection(Lens.PERSPECTIVE);
        camera.setFovY(90);
        eye.setZ(2);
        assertThat(seen().argb()).containsExactly(cells(4, 6, 4));
        map.setZ(1);
        assertThat(seen().argb()).containsExactly(cells(6, 7, 8));
        map.setZ(3);
        assertThat(seen().argb()).containsOnly(0xFF000000);
    }

    @Test
    void aTurnedCameraTurnsTheView() {
        eye.setRotation(90);
        assertThat(seen().at(31, 0)).isEqualTo(TileSheet.color(16 * 4 + 6));
    }

    @Test
    void parallaxMultipliesDownTheTreeFromItsOrigin() {
        scene.setParallaxOriginY(-4);
        scene.getRoot().setParallaxX(0.5);
        map.setParallaxX(1.5);
        map.setParallaxY(0.5);
        assertThat(seen().argb()).containsExactly(cells(2, 4, 4));
    }

    @Test
    void withPixelSnapEvenSmoothArtIsNeverBlurredByWhereTheCameraIs() {
        map.setMaterial(ModelFactory.eINSTANCE.createMaterial());
        map.getMaterial().setSmooth(true);
        map.getMaterial().setTexture(AssetPath.parse("textures/art.png"));
        map.getComponents().set(0, ModelFactory.eINSTANCE.createRepeatingImage());

        eye.setX(8.1);
        // The last column of one tile, beside a tile of a very different colour.
        int sharp = TileSheet.color(16 * 6 + 4) & 0xFF;
        assertThat(seen().at(3, 1) & 0xFF).isCloseTo(sharp, within(2));
        camera.setPixelSnap(false);
        assertThat(seen().at(3, 1) & 0xFF).isNotCloseTo(sharp, within(15));
    }

    private Node onScreen(Node child) {
        Node screen = Nodes.create("Screen", ModelFactory.eINSTANCE.createScreenLayer());
        screen.setX(-20);
        screen.setZ(-9);
        screen.getChildren().add(child);
        scene.getRoot().getChildren().add(screen);
        return screen;
    }

    @Test
    void aScreenLayerIsOverTheWorldWhereverItAndTheCameraAreAndInPlaceInTheEditor() {
        Node badge = TestProject.layer("Badge", sheet, Grids.of(new CellRect(1, 0, 1, 1), (x, y) -> ART.cell(0)));
        onScreen(badge);
        camera.setOrthoHeight(2);
        int[] world = cells(6, 7, 8);
        assertThat(seen().argb())
                .containsExactly(Pixels.of(
                                32, 16, (x, y) -> x / 4 == 1 && y < 4 ? TileSheet.color(0) : world[32 * y + x])
                        .argb());

        Pixels editor = new View(-21, -1, 4, 40, 24)
                .draw(renderer, scene.getRoot(), new DrawOptions(part -> 1, Map.of(), 0, Box.NONE));
        assertThat(editor.at(10, 6)).isEqualTo(TileSheet.color(0));
        assertThat(List.of(editor.at(20, 20), editor.at(36, 10)))
                .as("the picture's frame")
                .doesNotContain(0);
    }

    @Test
    void aTargetIsDrawnUprightAtItsSizeAndOnlyAtItsRate() {
        Camera above = ModelFactory.eINSTANCE.createCamera();
        above.setTarget("minimap");
        above.setWidth(8);
        above.setHeight(8);
        above.setOrthoHeight(2);
        above.setHz(10);
        Node mapEye = Nodes.create("MapEye", above);
        mapEye.setX(1);
        mapEye.setY(-1);
        scene.getRoot().getChildren().addFirst(mapEye);
        Sprite sprite = ModelFactory.eINSTANCE.createSprite();
        sprite.setTarget("minimap");
        sprite.setPivotX(0);
        sprite.setPivotY(1);
        onScreen(Nodes.create("Minimap", sprite));

        Pixels first = played(0);
        mapEye.setX(2);
        assertThat(List.of(first.at(0, 0), first.at(7, 7), first.at(8, 0)))
                .containsExactly(TileSheet.color(0), TileSheet.color(17), TileSheet.color(16 * 6 + 6));
        assertThat(played(0.09).argb()).containsExactly(first.argb());
        assertThat(played(0.1).at(0, 0)).isEqualTo(TileSheet.color(1));
        assertThat(Cameras.active(scene.getRoot())).contains(camera);
        mapEye.setX(3);
        assertThat(draw(scene.getRoot(), new View(-20, 0, 4, 8, 8)).at(0, 0))
                .as("in the editor")
                .isEqualTo(TileSheet.color(2));
    }
}

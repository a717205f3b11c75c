package org.tilewright.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.tilewright.assets.Pixels;
import org.tilewright.fixtures.Grids;
import org.tilewright.fixtures.Pictures;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.model.Alignment;
import org.tilewright.model.Animation;
import org.tilewright.model.Component;
import org.tilewright.model.GridSheet;
import org.tilewright.model.Instance;
import org.tilewright.model.Label;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Node;
import org.tilewright.model.RepeatingImage;
import org.tilewright.model.Scene;
import org.tilewright.model.Sprite;
import org.tilewright.model.Tile;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.grid.Box;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Overrides;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.FrameList;
import org.tilewright.model.values.Rgba;

/** Sprites, labels, repeating images, instances, tall art and sorting by Y. Every view is at 16 pixels a unit. */
class NodeDrawingTest extends Rendering {
    private static final ModelFactory FACTORY = ModelFactory.eINSTANCE;
    private static final TileSheet ART = TileSheet.asymmetric(16, 2, 2);
    private static final View VIEW = new View(0, 0, 16, 64, 64);

    private SheetRef sheet;

    @BeforeEach
    void addArt() throws IOException {
        sheet = project.addTileset("art", ART);
    }

    private static Node dressed(Component component, double x, double y) {
        Node node = Nodes.create("Thing", component);
        node.setMaterial(FACTORY.createMaterial());
        node.getMaterial().setTexture(new AssetPath("textures/art.png"));
        node.getMaterial().setColumns(2);
        node.getMaterial().setRows(2);
        node.setX(x);
        node.setY(y);
        return node;
    }

    private Node root(Node... nodes) throws IOException {
        DocumentResource scene = project.addScene("scene", nodes);
        assets.expandInstances(scene);
        return ((Scene) scene.document()).getRoot();
    }

    private static int art(int tile, int x, int y) {
        return x >= 0 && y >= 0 && x < 16 && y < 16 ? ART.painter().pixel(tile, x, y) : 0;
    }

    private static void assertShows(Pixels picture, IntBinaryOperator expected) {
        assertThat(Pictures.differences(64, 64, picture::at, expected, 0)).isEmpty();
    }

    @Test
    void aSpriteShowsItsFramePixelForPixelAroundItsPivot() throws IOException {
        Sprite sprite = FACTORY.createSprite();
        sprite.setFrame(3);
        sprite.setPivotX(0.25);
        sprite.setPivotY(0);

        assertShows(draw(root(dressed(sprite, 2, -2)), VIEW), (x, y) -> art(3, x - 28, y - 16));
    }

    @Test
    void aFlippedSpriteMirrorsAboutItsPivot() throws IOException {
        Sprite sprite = FACTORY.createSprite();
        sprite.setPivotX(0);
        sprite.setPivotY(1);
        sprite.setFlipX(true);
        sprite.setFlipY(true);

        assertShows(draw(root(dressed(sprite, 2, -2)), VIEW), (x, y) -> art(0, 31 - x, 31 - y));
    }

    @ParameterizedTest
    @CsvSource({"0,true,1", "0.3,true,2", "0.75,true,1", "9,false,3"})
    void aSpritesAnimationLoopsOrStopsOnItsLastFrame(double time, boolean loop, int frame) throws IOException {
        Animation walk = FACTORY.createAnimation();
        walk.setName("walk");
        walk.setFrames(FrameList.parse("1-3"));
        walk.setRate(4);
        walk.setLoop(loop);
        Sprite sprite = FACTORY.createSprite();
        sprite.getAnimations().add(walk);
        sprite.setPlaying("walk");
        DrawOptions options = new DrawOptions(component -> 1, Map.of(), time, Box.NONE);

        assertShows(VIEW.draw(renderer, root(dressed(sprite, 0.5, -0.5)), options), (x, y) -> art(frame, x, y));
    }

    @Test
    void aRepeatingImageRunsBothWaysAlongTheAxesThatRepeat() throws IOException {
        RepeatingImage image = FACTORY.createRepeatingImage();
        image.setRepeatY(false);

        assertShows(
                draw(root(dressed(image, 1.5, -1)), VIEW),
                (x, y) -> y < 16 || y >= 48 ? 0 : art((y - 16) / 16 * 2 + (x + 8) / 16 % 2, (x + 8) % 16, y % 16));
    }

    @ParameterizedTest
    @EnumSource(Alignment.class)
    void aLabelHangsFromItsNodeInItsTint(Alignment align) throws IOException {
        Label label = FACTORY.createLabel();
        label.setText("HH");
        label.setAlign(align);
        Node node = dressed(label, 2, -1);
        node.setTint(Rgba.parse("#ff0000"));
        Pixels picture = draw(root(node), VIEW);

        assertThat(Arrays.stream(picture.argb()).distinct()).containsOnly(0, 0xFFFF0000);
        CellRect ink = Grids.of(new CellRect(0, 0, 64, 64), picture::at).extent();
        assertThat(ink.y()).isBetween(16, 24);
        assertThat(ink.x() + ink.width() * align.getValue() / 2).isCloseTo(32, within(4));
    }

    @Test
    void anOverrideChangesOneInstanceAlone() throws IOException {
        AssetPath prefab = project.addScene("prefab", dressed(FACTORY.createSprite(), 0.5, -0.5))
                .path();
        List<Node> holders = new ArrayList<>();
        for (int i = 0; i < 2; i++) {
            Instance instance = FACTORY.createInstance();
            instance.setScene(prefab);
            holders.add(Nodes.create("Copy" + i, instance));
            holders.getLast().setX(i);
        }
        Node root = root(holders.toArray(Node[]::new));
        Node inner = Nodes.find(root, "Copy1/prefab/Thing").orElseThrow();
        Overrides.set(inner.getComponents().getFirst(), ModelPackage.Literals.SPRITE__FRAME, 2);
        assets.expandInstances((DocumentResource) root.eResource());

        assertShows(draw(root, VIEW), (x, y) -> art(0, x, y) | art(2, x - 16, y));
    }

    /** A layer of 16-pixel cells whose tiles are twice as tall. */
    private Node tallLayer(CellGrid cells) {
        GridSheet tall = (GridSheet) assets.sheet(sheet).orElseThrow();
        tall.setTileHeight(32);
        tall.setRows(1);
        return TestProject.layer("Trees", sheet, cells);
    }

    @Test
    void tallArtStandsOnItsCellAndCoversTheRowBehind() throws IOException {
        Node layer = tallLayer(CellGrid.EMPTY
                .edit()
                .set(0, 1, ART.cell(0))
                .set(0, 2, ART.cell(1))
                .toGrid());

        assertShows(draw(root(layer), VIEW), (x, y) -> art(0, x, y) | art(1, x, y - 16) | art(3, x, y - 32));
    }

    @ParameterizedTest
    @CsvSource({"-1.4,0,false", "-1.6,0,true", "-1.6,1,false", "-1.4,-1,true"})
    void sortingByYPutsASpriteInFrontOfCellsThatStandHigher(double y, int sortOffset, boolean inFront)
            throws IOException {
        Node layer = tallLayer(CellGrid.EMPTY.edit().set(0, 1, ART.cell(0)).toGrid());
        Tile tile = FACTORY.createTile();
        tile.setSortOffset(sortOffset);
        assets.sheet(sheet).orElseThrow().getTiles().add(tile);
        layer.setSortByY(true);
        Sprite sprite = FACTORY.createSprite();
        sprite.setFrame(1);
        layer.getChildren().add(dressed(sprite, 0.5, y));

        assertThat(draw(root(layer), VIEW).at(8, 24) & 0xFF).isEqualTo(art(inFront ? 1 : 2, 0, 0) & 0xFF);
    }
}

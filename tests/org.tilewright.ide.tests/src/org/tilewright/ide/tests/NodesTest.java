package org.tilewright.ide.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.TreeItem;
import org.junit.jupiter.api.Test;
import org.tilewright.editing.SceneSession;
import org.tilewright.fixtures.Pictures;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.model.Marker;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.Rgba;

class NodesTest extends InProject {
    @Override
    void prepare() throws IOException {
        TileSheet.clashing(32, 1, 1).write(project.files().folder().resolve("hero.png"));
        project.addScene("other");
    }

    private static void dropHero() {
        Desk.dragAndDrop(Widgets.row("Assets", "hero.png", 0), world(4, -4));
        Desk.until(() -> assertThat(session().selection()).containsExactly(node("hero")));
    }

    private static void add(String kind) {
        Desk.press("ctrl+shift+a");
        Widgets.answer("Add Node", kind);
        Desk.until(() ->
                assertThat(session().selection()).extracting(Node::getName).containsExactly(kind));
    }

    @Test
    void aDroppedImageIsASpriteThatHandlesMoveScaleAndTurn() {
        dropHero();
        expectPixel(world(4.7, -4.7), TileSheet.color(0));
        Desk.drag(world(4.5, -4.5), world(6.6, -4.4), 1);
        Desk.until(() ->
                assertThat(List.of(node("hero").getX(), node("hero").getY())).containsExactly(6.0, -4.0));
        Desk.drag(world(7, -5), world(8, -6), 1);
        Desk.until(() -> assertThat(node("hero").getScaleY()).isEqualTo(2));
        Point top = world(6, -2);
        Desk.drag(new Point(top.x, top.y - 24), world(3, -4), 1);
        Desk.until(() -> assertThat(node("hero").getRotation()).isEqualTo(90));
    }

    @Test
    void aCrowdIsListedAPageAtATimeAndTheSelectionsPageIsShown() {
        List<Node> crowd =
                IntStream.range(0, 403).mapToObj(i -> Nodes.create("n" + i)).toList();
        Desk.get(() -> {
            session()
                    .project()
                    .history()
                    .edit("Add", () -> session().scene().getRoot().getChildren().addAll(crowd));
            session().select(List.of(crowd.getLast()));
            return true;
        });
        Widgets.row("Hierarchy", "n402", 0);
        Desk.click(Widgets.row("Hierarchy", "400 before\u2026", 0));
        Desk.click(Widgets.row("Hierarchy", "n202", 0));
        Desk.until(() -> assertThat(session().selection()).containsExactly(crowd.get(202)));
    }

    @Test
    void aBoxSelectsSeveralNodesWhichTheInspectorEditsTogether() {
        dropHero();
        add("Point");
        Desk.press("Escape");
        Desk.drag(world(1, -1), world(9, -7), 1);
        Desk.until(() -> assertThat(session().selection()).hasSize(2));
        Text x = Widgets.field("Position", Text.class, 0);
        Desk.until(() -> assertThat(x.getMessage()).isEqualTo("mixed"));
        Widgets.enter("Position", 0, "2.5");
        Desk.until(
                () -> assertThat(session().selection()).extracting(Node::getX).containsExactly(2.5, 2.5));
    }

    @Test
    void aNumberIsDraggedInOneStepThenMarkedAndReset() {
        dropHero();
        List<Control> row = Widgets.formRow("Rotation");
        Desk.until(() -> assertThat(row.get(2).isVisible()).isFalse());
        Point grip = Desk.get(() -> Widgets.middle(row.get(0)));
        Desk.dragAndDrop(grip, new Point(grip.x + 80, grip.y));
        Desk.until(() -> assertThat(node("hero").getRotation()).isEqualTo(20));
        Desk.press("ctrl+z");
        Desk.until(() -> assertThat(node("hero").getRotation()).isZero());
        Desk.press("ctrl+y");
        Desk.until(() -> assertThat(row.get(2).isVisible()).isTrue());
        Widgets.click(row.get(2));
        Desk.until(() -> assertThat(node("hero").getRotation()).isZero());
    }

    @Test
    void lettersTypedInAFieldAreTextAndABadNumberIsRefusedByName() {
        dropHero();
        Widgets.enter("Name", 0, "big 9 & <b>");
        Desk.until(() -> assertThat(node("big 9 & <b>")).isNotNull());
        Desk.until(
                () -> assertThat(session().isOn(SceneSession.Switch.TILE_TOOL)).isFalse());
        Widgets.enter("Opacity", 0, "7");
        Desk.until(() -> assertThat(Widgets.statusLine()).contains("Opacity: expected a number from 0 to 1"));
    }

    @Test
    void aPolygonsPointsAreMovedAddedAndRemoved() {
        add("Polygon");
        Desk.drag(world(6, -3), world(6, -2), 1);
        Desk.drag(world(6, -5), world(6, -6), 1);
        Desk.click(world(5, -5), 3);
        Desk.until(() -> assertThat(Nodes.component(node("Polygon"), Marker.class)
                        .orElseThrow()
                        .getPoints())
                .hasToString("0,-2 1,-1 0,2"));
    }

    @Test
    void theHierarchyRenamesReparentsHidesLocksAndFilters() {
        dropHero();
        Desk.click(Widgets.row("Hierarchy", "hero", 0));
        Desk.press("F2");
        Desk.type("knight");
        Desk.press("Return");
        Desk.dragAndDrop(Widgets.row("Hierarchy", "knight", 0), Widgets.row("Hierarchy", "Floor", 0));
        Desk.until(() -> assertThat(node("Floor/knight").getX()).isEqualTo(4));
        Desk.click(Widgets.row("Hierarchy", "knight", 1));
        expectPixel(world(4.6, -4.6), TileSheet.color(23));
        Desk.click(Widgets.row("Hierarchy", "Top", 2));
        Desk.until(() -> assertThat(node("Top").isLocked()).isTrue());
        Widgets.focus(Desk.get(() -> Widgets.all(Text.class)
                .filter(text -> text.getMessage().contains("tag"))
                .findFirst()
                .orElseThrow()));
        Desk.type("kni");
        Desk.until(() -> assertThat(Widgets.items("Hierarchy").map(TreeItem::getText))
                .containsExactly("level", "Floor", "knight"));
        Desk.press("ctrl+a", "BackSpace");
    }

    @Test
    void nodesAreDuplicatedDeletedAndPastedIntoAnotherSceneWhichUndoReveals() {
        dropHero();
        Desk.press("ctrl+d");
        Desk.until(() -> assertThat(session().selection()).containsExactly(node("hero 2")));
        Desk.press("ctrl+c", "Delete");
        Desk.doubleClick(Widgets.row("Assets", "other.scene", 0));
        awaitScene("other");
        Desk.press("ctrl+v");
        Desk.until(() -> assertThat(node("hero 2").getX()).isEqualTo(4));
        Desk.press("ctrl+z", "ctrl+z");
        awaitScene("level");
        Desk.until(() -> assertThat(node("hero 2")).isNotNull());
    }

    @Test
    void aPrefabIsMadeFromTheSelectionAndItsInstanceOverridesAValue() throws IOException {
        dropHero();
        Widgets.menuBar("Scene", "Make Prefab\u2026");
        Widgets.answer("Make Prefab", "guard");
        Desk.click(Widgets.row("Hierarchy", "guard", 0));
        Desk.press("plus", "Down");
        Desk.until(() -> assertThat(session().selection()).containsExactly(node("guard/hero")));
        Widgets.enter("Tint", 0, "#000000");
        expectPixel(world(4.6, -4.6), 0xFF000000);
        assertThat(saved("prefabs/guard.scene", Scene.class).getRoot().getTint())
                .isEqualTo(Rgba.WHITE);
    }

    @Test
    void layersAreAddedInFrontReorderedAndRemoved() {
        Desk.click(Widgets.tool("addLayer"));
        Desk.until(() -> assertThat(node("Layer").getZ()).isEqualTo(0.1));
        Desk.click(Widgets.tool("lowerLayer"));
        Desk.until(() ->
                assertThat(Widgets.items("Tiles").map(TreeItem::getText)).containsExactly("Top", "Layer", "Floor"));
        Desk.click(Widgets.tool("dimLayers"));
        Desk.until(() -> assertThat(Pictures.distance(Desk.pixelAt(cell(2, 2)), TileSheet.color(23)))
                .isGreaterThan(40));
        Desk.click(Widgets.tool("removeLayer"));
        Desk.until(
                () -> assertThat(Widgets.items("Tiles").map(TreeItem::getText)).containsExactly("Top", "Floor"));
    }
}

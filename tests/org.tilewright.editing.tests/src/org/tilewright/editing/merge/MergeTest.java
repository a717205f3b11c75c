package org.tilewright.editing.merge;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.common.util.ECollections;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.Test;
import org.tilewright.editing.Editing;
import org.tilewright.fixtures.Seeded;
import org.tilewright.fixtures.Terrains;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.Values;
import org.tilewright.model.CollisionShape;
import org.tilewright.model.Document;
import org.tilewright.model.Node;
import org.tilewright.model.RuleTerrain;
import org.tilewright.model.Scene;
import org.tilewright.model.TerrainMode;
import org.tilewright.model.Tile;
import org.tilewright.model.Tilemap;
import org.tilewright.model.Tileset;
import org.tilewright.model.WholeProperty;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellExtras;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.files.Documents;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.tree.TerrainRef;
import org.tilewright.model.tree.TileSettings;
import org.tilewright.model.tree.TypedProperties;
import org.tilewright.tiles.terrain.LayerEditor;

/** The open scene is ours. Each side's changes arrive, and a clash keeps ours and stores theirs. */
class MergeTest extends Editing {
    private Scene base;
    private Scene theirs;

    private void fork() {
        base = EcoreUtil.copy(session.scene());
        theirs = EcoreUtil.copy(base);
    }

    private List<String> merge() {
        List<String> conflicts = new ArrayList<>();
        edit(() -> conflicts.addAll(Merge.into(session.scene(), base, theirs, project.assets())));
        return conflicts;
    }

    private static Node node(Scene scene, String name) {
        return Nodes.subtree(scene.getRoot()).stream()
                .filter(node -> node.getName().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private Node ours(String name) {
        return node(session.scene(), name);
    }

    private static String text(Document document) throws IOException {
        return new String(Documents.write(document, Path.of("a.scene")), StandardCharsets.UTF_8);
    }

    private static String outline(Node node) {
        return node.getName()
                + (node.getChildren().isEmpty()
                        ? ""
                        : node.getChildren().stream().map(MergeTest::outline).toList());
    }

    private static void set(Tilemap layer, int x, int y, int cell) {
        layer.setCells(layer.getCells().edit().set(x, y, cell).toGrid());
    }

    /** Through the file, as conflicts that are settled on another day are. */
    private void takeTheirs() throws IOException {
        project.history().save(session.resource());
        project.history().reload(session.resource());
        assertThat(Conflicts.takeTheirs(project.history(), session.scene().getConflicts()))
                .isEmpty();
        assertThat(session.scene().getConflicts()).isEmpty();
    }

    @Test
    void differentValuesTagsAndPropertiesOfOneNodeAllArrive() {
        edit(() -> ours("Ground").getTags().addAll(List.of("old", "kept")));
        fork();
        edit(() -> {
            ours("Ground").setX(1);
            ours("Ground").getTags().add("mine");
            ours("Ground").getProperties().add(TypedProperties.of("a", 1));
        });
        node(theirs, "Ground").setY(2);
        node(theirs, "Ground").getTags().set(0, "new");
        node(theirs, "Ground").getProperties().add(TypedProperties.of("b", 2));
        assertThat(merge()).isEmpty();
        assertThat(ours("Ground"))
                .extracting(Node::getX, Node::getY, Node::getTags, node -> Values.of(node.getProperties()))
                .containsExactly(1.0, 2.0, List.of("kept", "mine", "new"), Map.of("a", 1, "b", 2));
    }

    @Test
    void aClashKeepsOursUntilTheirsIsTaken() throws IOException {
        edit(() -> ours("Ground")
                .getProperties()
                .addAll(List.of(TypedProperties.of("hp", 1), TypedProperties.of("kind", 1))));
        fork();
        edit(() -> {
            ours("Ground").setX(1);
            ((WholeProperty) ours("Ground").getProperties().get(0)).setValue(2);
            ours("Ground").getProperties().remove(1);
        });
        node(theirs, "Ground").setX(5);
        node(theirs, "Ground").getProperties().set(0, TypedProperties.of("hp", 3));
        node(theirs, "Ground").getProperties().set(1, TypedProperties.of("kind", "a <b>\nc"));
        assertThat(merge())
                .containsExactly(
                        "level/Ground: x is \"1\" here and \"5\" there",
                        "level/Ground, the property hp: value is \"2\" here and \"3\" there",
                        "level/Ground: the property kind was removed here and changed there");
        assertThat(ours("Ground").getX()).isOne();
        merge();
        assertThat(session.scene().getConflicts()).hasSize(3);
        takeTheirs();
        assertThat(text(session.scene())).isEqualTo(text(theirs));
    }

    @Test
    void cellsAreComparedByTheirSheetsAndNotByTheirSlotNumbers() throws IOException {
        SheetRef stone = disk.addTileset("stone", ART);
        SheetRef wood = disk.addTileset("wood", ART);
        given("000");
        fork();
        edit(() -> {
            ground.getSlots().add(stone.toSlot());
            set(ground, 0, 0, Cell.of(2, 1));
            set(ground, 2, 0, Cell.of(2, 1));
        });
        Tilemap other = TestProject.tilemap(theirs, "Ground");
        other.getSlots().add(wood.toSlot());
        other.setCells(other.getCells()
                .edit()
                .set(1, 0, Cell.of(2, 1), new CellExtras(1, 0, 1, List.of()))
                .set(2, 0, Cell.of(2, 1))
                .toGrid());
        assertThat(merge()).containsExactly("level/Ground: 1 cell was changed on both sides, at 2, 0");
        Supplier<Stream<SheetRef>> sheets = () -> IntStream.range(0, 3).mapToObj(x -> {
            LayerContent content = LayerContent.of(TestProject.tilemap(session.scene(), "Ground"));
            return content.sheetOf(content.cells().get(x, 0)).orElseThrow();
        });
        assertThat(sheets.get()).containsExactly(stone, wood, stone);
        assertThat(ground.getCells().extras(1, 0).offsetX()).isOne();
        takeTheirs();
        assertThat(sheets.get()).containsExactly(stone, wood, wood);
    }

    @Test
    void tilesFollowWhereBothSidesPaintedATerrain() {
        edit(() -> {
            RuleTerrain road = Terrains.add(tileset(), "road", TerrainMode.EDGES, List.of());
            IntStream.range(0, 16)
                    .forEach(i ->
                            Terrains.addRule(road, address(i), i & 1 | (i & 2) << 1 | (i & 4) << 2 | (i & 8) << 3, 0));
        });
        BiConsumer<Tilemap, CellRect> paint = (layer, area) -> {
            LayerEditor editor = project.assets().editor(layer);
            editor.paint(area, new TerrainRef(sheet.tileset(), "road"));
            editor.retile(area);
            editor.content().applyTo(layer);
        };
        edit(() -> paint.accept(ground, new CellRect(2, 1, 1, 1)));
        fork();
        edit(() -> paint.accept(ground, new CellRect(1, 1, 1, 1)));
        paint.accept(TestProject.tilemap(theirs, "Ground"), new CellRect(3, 1, 1, 1));
        assertThat(merge()).isEmpty();
        assertThat(rows(ground)).containsExactly("....", ".2a8");
    }

    @Test
    void aRemovedNodeThatTheOtherSideChangedIsAConflictEitherWay() throws IOException {
        edit(() -> Stream.of("A", "B", "C")
                .forEach(name -> ours("Props").getChildren().add(Nodes.create(name))));
        fork();
        edit(() -> {
            EcoreUtil.remove(ours("Ground"));
            ours("B").setX(1);
        });
        node(theirs, "Ground").getChildren().add(Nodes.create("New"));
        EcoreUtil.remove(node(theirs, "Props"));
        assertThat(merge())
                .containsExactly(
                        "level: the node Ground was removed here and changed there",
                        "level: the node Props was changed here and removed there");
        assertThat(outline(session.scene().getRoot())).isEqualTo("level[Props[B]]");
        takeTheirs();
        assertThat(text(session.scene())).isEqualTo(text(theirs));
    }

    @Test
    void movesThatWouldMakeALoopKeepOurs() {
        fork();
        edit(() -> ours("Ground").getChildren().add(ours("Props")));
        node(theirs, "Props").getChildren().add(node(theirs, "Ground"));
        assertThat(merge()).singleElement().asString().contains("moved under Props");
        assertThat(outline(session.scene().getRoot())).isEqualTo("level[Ground[Props]]");
        assertThat(Conflicts.takeTheirs(project.history(), session.scene().getConflicts()))
                .hasSize(1);
        Conflicts.keepOurs(project.history(), session.scene().getConflicts());
        assertThat(session.scene().getConflicts()).isEmpty();
    }

    @Test
    void aTileWithoutSettingsMergesAsOneWithTheDefaults() {
        Tileset old = EcoreUtil.copy(tileset());
        Tileset other = EcoreUtil.copy(old);
        BiConsumer<Tileset, Consumer<Tile>> change = (set, how) -> {
            TileSettings settings = new TileSettings(set.getSheets().getFirst());
            how.accept(settings.of(1));
            settings.finish();
        };
        change.accept(tileset(), tile -> tile.setCollision(CollisionShape.TOP));
        change.accept(other, tile -> tile.setPriority(2));
        assertThat(Merge.into(tileset(), old, other, project.assets())).isEmpty();
        assertThat(Merge.into(tileset(), other, old, project.assets())).isEmpty();
        assertThat(tileset().getSheets().getFirst().getTiles())
                .extracting(tile -> tile.getCollision() + " " + tile.getPriority())
                .containsExactly("top 1.0");
    }

    private static void mutate(Scene scene, Random random, int times) {
        for (int i = 0; i < times; i++) {
            List<Node> nodes = Nodes.subtree(scene.getRoot());
            Node node = nodes.get(random.nextInt(nodes.size()));
            Node other = nodes.get(random.nextInt(nodes.size()));
            switch (random.nextInt(7)) {
                case 0, 1 ->
                    node.getChildren()
                            .add(
                                    random.nextInt(node.getChildren().size() + 1),
                                    Nodes.create("N" + random.nextInt(1000)));
                case 2 -> node.setX(random.nextInt(3));
                case 3 ->
                    ECollections.setEList(
                            node.getProperties(),
                            List.of(TypedProperties.of(
                                    "p" + random.nextInt(2), random.nextBoolean() ? (Object) 1 : "a")));
                case 4 ->
                    Nodes.component(node, Tilemap.class)
                            .ifPresent(layer -> set(layer, random.nextInt(3), 0, ART.cell(random.nextInt(3))));
                case 5 -> Stream.of(node).filter(it -> it != scene.getRoot()).forEach(EcoreUtil::remove);
                default ->
                    Stream.of(node)
                            .filter(it -> !EcoreUtil.isAncestor(it, other))
                            .forEach(it -> {
                                EcoreUtil.remove(it);
                                other.getChildren()
                                        .add(random.nextInt(other.getChildren().size() + 1), it);
                            });
            }
        }
    }

    @Seeded(30)
    void aSideThatChangedNothingGetsTheOthersScene(Random random) throws Exception {
        edit(() -> mutate(session.scene(), random, 20));
        fork();
        mutate(theirs, random, 15);
        assertThat(merge()).isEmpty();
        assertThat(text(session.scene())).isEqualTo(text(theirs));
        theirs = base;
        String before = text(session.scene());
        assertThat(merge()).isEmpty();
        assertThat(text(session.scene())).isEqualTo(before);
    }

    @Seeded(40)
    void aMergeKeepsOurNewNodesCanBeRepeatedAndIsUndoneWhole(Random random) throws Exception {
        edit(() -> mutate(session.scene(), random, 20));
        fork();
        mutate(theirs, random, 12);
        edit(() -> mutate(session.scene(), random, 12));
        Function<Scene, List<String>> ids = scene ->
                Nodes.subtree(scene.getRoot()).stream().map(Node::getId).toList();
        List<String> added = ids.apply(session.scene()).stream()
                .filter(id -> !ids.apply(base).contains(id))
                .toList();
        String before = text(session.scene());
        int steps = steps();
        merge();
        String merged = text(session.scene());
        assertThat(ids.apply(session.scene())).containsAll(added);
        Scene again = (Scene) Documents.read(merged.getBytes(StandardCharsets.UTF_8), Path.of("a.scene"));
        Merge.into(again, base, theirs, project.assets());
        assertThat(outline(again.getRoot()).chars().sorted().toArray())
                .isEqualTo(outline(session.scene().getRoot()).chars().sorted().toArray());
        Conflicts.takeTheirs(project.history(), session.scene().getConflicts());
        assertThat(ids.apply(session.scene())).doesNotHaveDuplicates();
        while (steps() > steps) {
            undo();
        }
        assertThat(text(session.scene())).isEqualTo(before);
    }
}

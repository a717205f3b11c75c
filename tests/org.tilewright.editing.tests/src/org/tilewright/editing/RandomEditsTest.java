package org.tilewright.editing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.tilewright.editing.nodes.NodeCopies;
import org.tilewright.editing.nodes.NodeEdits;
import org.tilewright.editing.nodes.NodeKind;
import org.tilewright.editing.nodes.NodeTool;
import org.tilewright.editing.paint.Brush;
import org.tilewright.editing.paint.LayerBounds;
import org.tilewright.editing.paint.Stamp;
import org.tilewright.editing.paint.TileTool;
import org.tilewright.fixtures.Grids;
import org.tilewright.fixtures.Seeded;
import org.tilewright.fixtures.Terrains;
import org.tilewright.model.Fallback;
import org.tilewright.model.GridShape;
import org.tilewright.model.Node;
import org.tilewright.model.RuleTerrain;
import org.tilewright.model.Stagger;
import org.tilewright.model.TerrainMode;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.grid.LayerSpace;
import org.tilewright.model.tree.LayerContent;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.TerrainRef;

/** What holds for any run of strokes and node edits. */
class RandomEditsTest extends Editing {
    private static <T> T any(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static Modifier[] anyHeld(Random random) {
        return Arrays.stream(Modifier.values())
                .filter(each -> random.nextInt(6) == 0)
                .toArray(Modifier[]::new);
    }

    private void transformAtRandom(Random random, Node node) {
        edit(() -> {
            node.setX(random.nextDouble(-50, 50));
            node.setY(random.nextDouble(-50, 50));
            node.setRotation(random.nextDouble(360));
            node.setScaleX(random.nextDouble(0.2, 4) * (random.nextBoolean() ? 1 : -1));
            node.setScaleY(random.nextDouble(0.2, 4));
        });
    }

    /** Presses and drags a random tool, and returns where it is to be released. */
    private Pointer beginStroke(Random random) {
        if (random.nextBoolean()) {
            int width = random.nextInt(1, 3);
            box.choose(Stamp.of(
                    sheet,
                    width,
                    random.ints(width * random.nextInt(1, 3), 0, 16)
                            .map(Editing::address)
                            .toArray()));
            box.changeBrush(brush -> brush.withSize(random.nextInt(1, 5)).withRandom(random.nextInt(4) == 0));
        }
        if (random.nextInt(5) == 0) {
            box.chooseTerrain(new TerrainRef(
                    sheet.tileset(), any(random, tileset().getTerrains()).getId()));
            box.setAutotileDisabled(random.nextInt(3) == 0);
        }
        box.setTool(any(random, Figure.allTools()));
        Modifier[] held = anyHeld(random);
        Pointer last = at(random.nextInt(-3, 12), random.nextInt(-3, 12), held);
        painter.press(last);
        for (int moves = random.nextInt(3); moves > 0; moves--) {
            last = at(random.nextInt(-3, 40), random.nextInt(-3, 12), held);
            painter.move(last);
        }
        return last;
    }

    /** Makes the first rows of the sheet two terrains, which tiles and the terrain tool then paint. */
    private void addTerrains(Random random) {
        edit(() -> {
            List.of(TerrainMode.EDGES, TerrainMode.DUAL).forEach(mode -> {
                RuleTerrain terrain = Terrains.add(tileset(), mode.getLiteral(), mode, List.of());
                terrain.setFallback(any(random, Fallback.VALUES));
                random.ints(6, 0, 6)
                        .forEach(tile -> Terrains.addRule(
                                terrain, address(tile + (mode == TerrainMode.DUAL ? 6 : 0)), random.nextInt(256), 0));
            });
        });
    }

    private void editTiles(Random random) {
        switch (random.nextInt(10)) {
            case 0 ->
                painter.edits().orient("Turn", circle -> new Orientation(random.nextInt(circle), random.nextBoolean()));
            case 1 -> {
                painter.edits().copy();
                box.paste(random.nextBoolean());
            }
            case 2 -> painter.edits().eraseSelection();
            case 3 ->
                edit(() -> LayerBounds.apply(
                        painter.layer().orElseThrow(), new CellRect(-1, -1, random.nextInt(1, 40), 9)));
            default -> painter.release(beginStroke(random));
        }
    }

    private void editNodes(Random random) throws IOException {
        NodeEdits edits = new NodeEdits(session);
        List<Node> all = Nodes.subtree(session.scene().getRoot());
        List<Node> some = List.of(any(random, all), any(random, all));
        Vector2d place = new Vector2d(random.nextDouble(8), -random.nextDouble(6));
        switch (random.nextInt(8)) {
            case 0, 1 -> edits.add(any(random, List.of(NodeKind.values())).create(), place);
            case 2 -> edits.duplicate(some);
            case 3 -> edits.delete(some.subList(0, 1));
            case 4 -> edits.move(some, any(random, all), Optional.of(any(random, all)));
            case 5 -> edits.paste(NodeCopies.toText(some));
            case 6 -> session.nodeTool().nudge(1, -2);
            default -> {
                session.select(some.subList(0, 1));
                NodeTool tool = session.nodeTool();
                Vector2dc from = tool.handles(0.01)
                        .map(handles -> any(random, handles.all()).at())
                        .orElse(place);
                Set<Modifier> held = Set.of(anyHeld(random));
                tool.press(new Pointer(from, held, 0.01));
                tool.move(new Pointer(new Vector2d(3, 3), held, 0.01));
                tool.release(new Pointer(place, held, 0.01));
            }
        }
    }

    @Seeded(12)
    void anyRunUndoesToTheSameBytesAndRedoesToTheSameAgain(Random random) throws Exception {
        useGrid(any(random, GridShape.VALUES));
        addTerrains(random);
        int first = steps();
        List<String> states = new ArrayList<>(List.of(bytes()));
        for (int i = 0; i < 80; i++) {
            if (painter.layer().isPresent() && random.nextInt(3) > 0) {
                editTiles(random);
            } else {
                editNodes(random);
            }
            if (steps() - first == states.size()) {
                states.add(bytes());
            }
            assertThat(steps() - first).isEqualTo(states.size() - 1);
            assertThat(bytes()).isEqualTo(states.getLast());
        }
        assertThat(states).hasSizeGreaterThan(20);
        for (String state : states.reversed().subList(1, states.size())) {
            undo();
            assertThat(bytes()).isEqualTo(state);
        }
        for (String state : states.subList(1, states.size())) {
            redo();
            assertThat(bytes()).isEqualTo(state);
        }
    }

    @Seeded(10)
    void theReleaseCommitsExactlyWhatThePreviewShowed(Random random) {
        useGrid(any(random, GridShape.VALUES));
        addTerrains(random);
        transformAtRandom(random, Nodes.of(ground));
        for (int i = 0; i < 60; i++) {
            Pointer last = beginStroke(random);
            LayerContent shown = painter.preview().contents().getOrDefault(ground, LayerContent.of(ground));
            painter.release(last);
            assertThat(Grids.toMap(ground.getCells())).isEqualTo(Grids.toMap(shown.cells()));
            assertThat(ground.getBounds()).isEqualTo(shown.bounds());
        }
        assertThat(steps()).isGreaterThan(15);
    }

    @Seeded(4)
    void pickingInvertsPlacingOnEveryGridUnderAnyTransform(Random random) {
        for (GridShape shape : GridShape.VALUES) {
            useGrid(shape);
            edit(() -> {
                ground.getGrid().setStagger(any(random, Stagger.VALUES));
                ground.getGrid().setCellWidth(random.nextInt(12, 40));
                ground.getGrid().setCellHeight(random.nextInt(12, 40));
                ground.getGrid().setSideLength(random.nextInt(1, 12));
                ground.setCellSize(random.nextDouble(0.1, 5));
            });
            transformAtRandom(random, Nodes.of(ground));
            transformAtRandom(random, session.scene().getRoot());
            LayerSpace space = project.assets().space(ground);
            for (int i = 0; i < 10; i++) {
                CellPoint cell = new CellPoint(random.nextInt(-500, 500), random.nextInt(-500, 500));
                Orientation turn = new Orientation(random.nextInt(4), random.nextBoolean());
                choose(1, random.nextInt(16));
                box.changeBrush(brush -> brush.withOrientation(turn));
                Set<Integer> placed = box.brush().stamp().addressesIn(sheet);
                click(TileTool.BRUSH, cell.x(), cell.y());
                box.changeBrush(brush -> Brush.DEFAULT);

                Vector2dc corner = any(random, space.geometry().outline(cell.x(), cell.y()));
                Vector2d inside = corner.lerp(space.geometry().centre(cell.x(), cell.y()), 0.05, new Vector2d());
                Pointer pointer = new Pointer(space.gridToWorld().transformPosition(inside), Set.of(), 0.01);
                box.setTool(TileTool.PICK);
                painter.press(pointer);
                painter.release(pointer);
                assertThat(painter.hovered()).contains(cell);
                assertThat(box.brush().stamp().addressesIn(sheet)).isEqualTo(placed);
                assertThat(box.brush().orientation()).isEqualTo(turn);
            }
        }
    }
}

package org.tilewright.editing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.core.commands.operations.DefaultOperationHistory;
import org.eclipse.core.commands.operations.IOperationHistory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.editing.paint.PaintBox;
import org.tilewright.editing.paint.Stamp;
import org.tilewright.editing.paint.TilePainter;
import org.tilewright.editing.paint.TileTool;
import org.tilewright.fixtures.Grids;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.model.Grid;
import org.tilewright.model.GridShape;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Node;
import org.tilewright.model.Tilemap;
import org.tilewright.model.Tileset;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.files.Documents;
import org.tilewright.model.files.FileKind;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.values.AssetPath;

/** Gives each test an open project with a sheet of 4 by 4 tiles, and a scene whose layers are 8 by 6 cells. */
public abstract class Editing {
    protected static final TileSheet ART = TileSheet.clashing(8, 4, 4);
    protected static final CellRect BOUNDS = new CellRect(0, 0, 8, 6);

    protected final IOperationHistory operations = new DefaultOperationHistory();

    @TempDir
    protected Path folder;

    protected TestProject disk;
    protected OpenProject project;
    protected SheetRef sheet;
    protected SceneSession session;
    protected TilePainter painter;
    protected PaintBox box;
    protected Tilemap ground;
    protected Tilemap props;

    @BeforeEach
    protected void openProject() throws IOException {
        disk = new TestProject(folder);
        sheet = disk.addTileset("art", ART);
        AssetPath scene =
                disk.addScene("level", layer("Ground"), layer("Props")).path();
        project = OpenProject.open(folder, operations);
        session = new SceneSession(project, project.files().load(scene));
        painter = session.painter();
        box = project.paintBox();
        ground = TestProject.tilemap(session.scene(), "Ground");
        props = TestProject.tilemap(session.scene(), "Props");
        session.select(List.of(Nodes.of(ground)));
    }

    private Node layer(String name) {
        Node node = TestProject.layer(name, sheet, CellGrid.EMPTY);
        Nodes.component(node, Tilemap.class).orElseThrow().setBounds(BOUNDS);
        return node;
    }

    protected void edit(Runnable change) {
        project.history().edit("Prepare", change);
    }

    protected Tileset tileset() {
        return project.assets().tileset(sheet.tileset()).orElseThrow();
    }

    protected static int address(int tile) {
        return Cell.address(ART.cell(tile));
    }

    /** Makes a block of tiles, by their numbers, the brush. */
    protected void choose(int width, int... tiles) {
        session.choose(Stamp.of(
                sheet, width, Arrays.stream(tiles).map(Editing::address).toArray()));
    }

    protected void useGrid(GridShape shape) {
        Grid grid = ModelFactory.eINSTANCE.createGrid();
        grid.setShape(shape);
        grid.setSideLength(8);
        grid.setRowStepX(5);
        edit(() -> ground.setGrid(grid));
    }

    protected Pointer at(int x, int y, Modifier... held) {
        return new Pointer(project.assets().space(painter.layer().orElseThrow()).centreOf(x, y), Set.of(held), 0.01);
    }

    protected void click(TileTool tool, int x, int y, Modifier... held) {
        drag(tool, x, y, x, y, held);
    }

    protected void drag(TileTool tool, int fromX, int fromY, int toX, int toY, Modifier... held) {
        box.setTool(tool);
        painter.press(at(fromX, fromY, held));
        painter.move(at(toX, toY, held));
        painter.release(at(toX, toY, held));
    }

    /** Fills the ground from rows of hexadecimal tile numbers, with dots for empty cells. */
    protected void given(String... rows) {
        edit(() -> ground.setCells(Grids.of(
                new CellRect(0, 0, rows[0].length(), rows.length),
                (x, y) -> rows[y].charAt(x) == '.' ? Cell.EMPTY : ART.cell(Character.digit(rows[y].charAt(x), 16)))));
    }

    /** The rows of a layer as {@link #given} takes them, from cell (0, 0) to its last tile. */
    protected static List<String> rows(Tilemap layer) {
        CellRect extent = layer.getCells().extent();
        return IntStream.range(0, extent.bottom())
                .mapToObj(y -> IntStream.range(0, extent.right())
                        .map(x -> layer.getCells().get(x, y))
                        .mapToObj(cell ->
                                cell == Cell.EMPTY ? "." : Integer.toHexString((cell >> 8 & 0xFF) * 4 + (cell & 0xFF)))
                        .collect(Collectors.joining()))
                .toList();
    }

    protected Set<CellPoint> filled() {
        return Grids.toMap(ground.getCells()).keySet();
    }

    protected Orientation orientationAt(int x, int y) {
        return Cell.orientation(ground.getCells().get(x, y));
    }

    /** Every scene and tileset that is loaded, as it would be saved. */
    protected String bytes() throws IOException {
        StringBuilder all = new StringBuilder();
        for (FileKind kind : FileKind.values()) {
            for (AssetPath path : project.files().list(kind)) {
                DocumentResource file = project.files().load(path);
                all.append(new String(Documents.write(file.document(), file.file()), StandardCharsets.UTF_8));
            }
        }
        return all.toString();
    }

    protected int steps() {
        return operations.getUndoHistory(project.history().context()).length;
    }

    protected void undo() throws Exception {
        assertThat(operations.undo(project.history().context(), null, null).isOK())
                .isTrue();
    }

    protected void redo() throws Exception {
        assertThat(operations.redo(project.history().context(), null, null).isOK())
                .isTrue();
    }
}

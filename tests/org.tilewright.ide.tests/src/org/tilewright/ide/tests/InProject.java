package org.tilewright.ide.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.core.runtime.ILogListener;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Platform;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Shell;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.AfterTestExecutionCallback;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.editing.OpenProject;
import org.tilewright.editing.SceneSession;
import org.tilewright.fixtures.Checkout;
import org.tilewright.fixtures.Grids;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.model.Document;
import org.tilewright.model.Node;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.tree.Sheets;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;
import org.tilewright.ui.Studio;
import org.tilewright.ui.scene.canvas.ScenePanel;
import org.tilewright.ui.tiles.TilesView;
import org.tilewright.ui.tiles.palette.Palette;
import org.tilewright.ui.tiles.palette.SheetTabs;

/** Opens a small project of its own for each test, which fails if the IDE logs an error or a clash of keys. */
@ExtendWith(RunningIde.class)
abstract class InProject {
    static final TileSheet ART = TileSheet.clashing(16, 6, 4);
    static final CellRect BOUNDS = new CellRect(0, 0, 12, 8);

    private final List<IStatus> errors = new CopyOnWriteArrayList<>();
    private final ILogListener log = (status, plugin) -> {
        if (status.matches(IStatus.ERROR) || status.getMessage().startsWith("Keybinding conflicts")) {
            errors.add(status);
        }
    };

    /** Keeps a picture of the screen as each test leaves it. */
    @RegisterExtension
    private final AfterTestExecutionCallback camera = context -> Desk.until(() -> {
        ImageLoader loader = new ImageLoader();
        loader.data = new ImageData[] {Desk.grab(Desk.display().getBounds())};
        loader.save(
                Checkout.resolve("tests/org.tilewright.ide.tests/target/"
                                + context.getRequiredTestMethod().getName()
                                + context.getDisplayName().replaceAll("^\\[(\\d+)].*|.*", "$1") + ".png")
                        .toString(),
                SWT.IMAGE_PNG);
    });

    @TempDir
    Path temporary;

    TestProject project;
    SheetRef sheet;
    AssetPath level;

    @BeforeEach
    final void openProject() throws IOException {
        Platform.addLogListener(log);

        project = new TestProject(temporary.resolve("game"));
        sheet = project.addTileset("art", ART);
        Node top = TestProject.layer("Top", sheet, CellGrid.EMPTY);
        Nodes.component(top, Tilemap.class).orElseThrow().setBounds(BOUNDS);
        level = project.addScene(
                        "level", TestProject.layer("Floor", sheet, Grids.of(BOUNDS, (x, y) -> ART.cell(23))), top)
                .path();
        prepare();
        Desk.until(() -> {
            assertThat(Studio.get().open(project.files().folder())).isTrue();
            Studio.get().editors().open(level);
            Studio.get().showView("org.tilewright.tiles");
            Studio.get().page().getWorkbenchWindow().getShell().forceActive();
        });
        awaitScene("level");
    }

    /** Adds to the project before it is opened. */
    void prepare() throws IOException {}

    @AfterEach
    final void closeProject() {
        Desk.until(() -> {
            Arrays.stream(Desk.display().getShells())
                    .filter(shell -> !shell.isDisposed() && shell.getParent() != null && shell.isVisible())
                    .forEach(Shell::close);
        });
        Desk.until(() -> {
            Studio.get().page().closeAllEditors(false);
            open().history().dirtyFiles().forEach(open().history()::close);
            Studio.get().close();
        });
        Platform.removeLogListener(log);
        assertThat(errors).isEmpty();
    }

    static void awaitScene(String name) {
        Desk.until(() -> {
            assertThat(session().resource().path().stem()).isEqualTo(name);
            assertThat(panel().focusControl().isFocusControl()).isTrue();
            assertThat(panel().control().getSize().x).isPositive();
        });
        Desk.pause(100);
    }

    static OpenProject open() {
        return Studio.get().project().orElseThrow();
    }

    static SceneSession session() {
        return Studio.get().session().orElseThrow();
    }

    static ScenePanel panel() {
        return (ScenePanel) Studio.get().scene().orElseThrow();
    }

    static Node node(String path) {
        return Nodes.find(session().scene().getRoot(), path).orElseThrow();
    }

    static Tilemap layer() {
        return session().activeLayer().orElseThrow();
    }

    /** A point of the world, on the screen. */
    static Point world(double x, double y) {
        return Desk.get(() -> panel().control().toDisplay(panel().toControl(new Vector2d(x, y))));
    }

    /** The middle of a cell of the active layer, on the screen. */
    static Point cell(int x, int y) {
        Vector2dc centre = Desk.get(() -> open().assets().space(layer()).centreOf(x, y));
        return world(centre.x(), centre.y());
    }

    static SheetTabs sheets() {
        return ((TilesView) Studio.get().page().findView("org.tilewright.tiles"))
                .sheets()
                .orElseThrow();
    }

    /** A tile of the sheet in the palette, on the screen. */
    static Point tile(int index) {
        return Desk.get(() -> {
            Palette palette = sheets().palette();
            assertThat(sheets().subject().orElseThrow().layer()).isSameAs(layer());
            return palette.canvas()
                    .control()
                    .toDisplay(
                            palette.centreOf(Sheets.addressAt(sheets().sheet().orElseThrow(), index))
                                    .orElseThrow());
        });
    }

    /** Waits until the active layer's top-left cells are these, with tile 0 as "a" and nothing as a dot. */
    static void expectCells(String... rows) {
        Desk.until(() -> {
            List<String> actual = IntStream.range(0, rows.length)
                    .mapToObj(y -> IntStream.range(0, rows[0].length())
                            .mapToObj(x -> letterOf(layer().getCells().get(x, y)))
                            .collect(Collectors.joining()))
                    .toList();
            assertThat(actual).containsExactly(rows);
        });
    }

    private static String letterOf(int cell) {
        return cell == Cell.EMPTY
                ? "."
                : Character.toString('a' + (Cell.address(cell) >> 8) * ART.columns() + (Cell.address(cell) & 0xFF));
    }

    static void expectPixel(Point at, int argb) {
        Desk.until(() -> assertThat(Integer.toHexString(Desk.pixelAt(at))).isEqualTo(Integer.toHexString(argb)));
    }

    /** A document as it is on disk now. */
    <T extends Document> T saved(String path, Class<T> type) throws ProblemException {
        return new ProjectFiles(project.files().folder()).load(new AssetPath(path), type);
    }

    static String console() {
        return Studio.get().messages().console().getDocument().get();
    }
}

package org.tilewright.ide.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.core.commands.Command;
import org.eclipse.core.runtime.Platform;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandImageService;
import org.eclipse.ui.commands.ICommandService;
import org.junit.jupiter.api.Test;
import org.tilewright.editing.SceneSession;
import org.tilewright.editing.paint.TileTool;
import org.tilewright.model.grid.Box;
import org.tilewright.model.tree.Nodes;
import org.tilewright.ui.Studio;

class SceneViewTest extends InProject {
    @Test
    void aSceneOpensFramedInTheSelectToolWithItsTopLayerActive() {
        Desk.until(() -> {
            assertThat(session().isOn(SceneSession.Switch.TILE_TOOL)).isFalse();
            assertThat(Nodes.of(layer()).getName()).isEqualTo("Top");
            Box view = panel().camera().area();
            assertThat(view.union(new Box(0, -8, 12, 0))).isEqualTo(view);
            assertThat(Math.min(view.width() / 12, view.height() / 8)).isLessThan(1.5);
            assertThat(Studio.get().page().getWorkbenchWindow().getShell().getText())
                    .endsWith("Tilewright");
        });
    }

    @Test
    void theWheelZoomsAtThePointerInEvenSteps() {
        Point at = cell(9, 2);
        Desk.hover(at);
        for (int button : new int[] {4, 4, 5, 5, 5, 5, 5, 5, 5}) {
            double before = Desk.get(() -> panel().camera().zoom());
            Desk.xdotool("click", button);
            Desk.until(() -> assertThat(panel().camera().zoom()).isNotEqualTo(before));
            double zoom = Desk.get(() -> panel().camera().zoom());
            assertThat(Math.max(zoom, 1 / zoom) % 1).isZero();
            Desk.until(() -> assertThat(Widgets.statusLine()).contains("Cell 9, 2"));
        }
    }

    @Test
    void theMiddleButtonAndSpacePanWithoutPainting() {
        Desk.click(tile(0));
        Point start = cell(3, 3);
        Desk.drag(start, new Point(start.x + 40, start.y + 20), 2);
        Desk.holding("space", () -> Desk.drag(start, new Point(start.x + 30, start.y), 1));
        assertThat(cell(3, 3)).isEqualTo(new Point(start.x + 70, start.y + 20));
        Desk.until(() -> assertThat(layer().getCells().isEmpty()).isTrue());
    }

    @Test
    void fAndGBelongToTheTileToolOnlyWhileItIsOut() {
        Desk.press("g");
        Desk.until(() -> assertThat(session().isOn(SceneSession.Switch.GRID)).isFalse());
        Desk.press("9", "g");
        Desk.until(() -> assertThat(open().paintBox().tool()).isEqualTo(TileTool.FILL));
        Desk.until(() -> assertThat(session().isOn(SceneSession.Switch.GRID)).isFalse());
        Desk.click(Widgets.button("Grid"));
        Desk.until(() -> assertThat(session().isOn(SceneSession.Switch.GRID)).isTrue());
    }

    @Test
    void aClickInTheMinimapLooksThere() {
        Point corner = Widgets.tab("Minimap");
        Desk.pause(600);
        Desk.click(new Point(corner.x, corner.y + 30));
        Desk.until(() -> assertThat(panel().centre().x()).isLessThan(4));
        Desk.press("Home");
        Desk.until(() -> assertThat(panel().centre().x()).isEqualTo(6));
    }

    @Test
    void everyCommandHasAnIconAndAPlaceInAMenu() {
        Set<String> inMenus = Arrays.stream(
                        Platform.getExtensionRegistry().getConfigurationElementsFor("org.eclipse.ui.menus"))
                .flatMap(menu -> Arrays.stream(menu.getChildren("command")))
                .map(item -> item.getAttribute("commandId"))
                .collect(Collectors.toSet());
        Desk.until(() -> {
            IWorkbench workbench = PlatformUI.getWorkbench();
            assertThat(Arrays.stream(workbench.getService(ICommandService.class).getDefinedCommands())
                            .map(Command::getId)
                            .filter(id -> id.startsWith("org.tilewright.")))
                    .hasSizeGreaterThan(40)
                    .allMatch(inMenus::contains)
                    .allMatch(id -> workbench
                                    .getService(ICommandImageService.class)
                                    .getImageDescriptor(id)
                                    .getImageData(100)
                                    .width
                            == 16);
            assertThat(workbench
                            .getWorkbenchWindows()[0]
                            .getShell()
                            .getMenuBar()
                            .getItems())
                    .extracting(MenuItem::getText)
                    .containsExactly(
                            "&File", "&Edit", "&Scene", "&Tiles", "&Layer", "&Code", "&Play", "T&ools", "&View",
                            "&Help");
        });
    }

    @Test
    void aToolsTooltipShowsItsKeyBeforeTheTileToolIsOut() {
        Desk.hover(Widgets.tool("fill"));
        ToolItem fill = Widgets.toolItem("fill");
        Desk.until(() -> assertThat(fill.getToolTipText()).startsWith("Fill (G)"));
    }
}

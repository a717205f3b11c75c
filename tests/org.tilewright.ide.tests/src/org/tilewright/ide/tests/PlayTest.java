package org.tilewright.ide.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.RigidBody;
import org.tilewright.model.Scene;
import org.tilewright.model.Script;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.AssetPath;
import org.tilewright.ui.Studio;

/** The game is the built product's, in a process and a window of its own. */
class PlayTest extends InProject {
    private static final AssetPath SCRIPT = new AssetPath("hero.lua");
    private static final String LUA = """
            defaults = { topSpeed = 4, angry = false }
            local ticks = 0
            function update(node)
              ticks = ticks + 1
              local tile = find('Top'):tilemap():get(1, 1)
              if tile ~= shown then shown = tile print('tile', tile) end
              if ticks == 1 then print('speed', params.topSpeed, node.x) end
              if input.justPressed('Jump') then
                local height = ticks * 0 + 7
                node.y = height + missing
              end
            end
            """;

    @Override
    void prepare() throws IOException {
        Files.writeString(project.files().fileOf(SCRIPT), LUA);
        Script script = ModelFactory.eINSTANCE.createScript();
        script.setFile(SCRIPT);
        project.files().load(level, Scene.class).getRoot().getChildren().add(Nodes.create("Hero", script));
        project.files().load(level).write();
    }

    private static void expectConsole(String text) {
        Desk.until(() -> assertThat(console()).contains(text));
    }

    /** Leaves the game's window in a corner, with the keyboard. */
    private static void takeGame() {
        Desk.xdotool(
                "search",
                "--sync",
                "--onlyvisible",
                "--name",
                "^game$",
                "windowsize",
                160,
                90,
                "windowmove",
                20,
                860,
                "windowactivate",
                "--sync");
    }

    private static void takeIde() {
        Desk.until(() -> {
            Studio.get().shell().forceActive();
            assertThat(Desk.display().getActiveShell()).isNotNull();
        });
    }

    @Test
    void unsavedEditsArePlayedAndLaterOnesAndSavedScriptsArriveLive() throws IOException {
        byte[] saved = Files.readAllBytes(project.files().fileOf(level));
        Desk.click(Widgets.row("Hierarchy", "Hero", 0));
        Widgets.enter("Top speed", 0, "9.5");
        Desk.press("F5");
        expectConsole("speed\t9.5\t0");
        takeGame();

        takeIde();
        Desk.click(Widgets.row("Hierarchy", "Top", 0));
        Desk.click(Widgets.tab("Tiles"));
        Desk.click(tile(5));
        Desk.click(cell(1, 1));
        expectConsole("tile\t5");

        Files.writeString(project.files().fileOf(SCRIPT), LUA + "print('again', shown)");
        expectConsole("again\t5");
        takeGame();
        Desk.press("space");
        expectConsole("hero.lua:10: attempt to perform arithmetic on global 'missing'");

        takeIde();
        stopGame();
        assertThat(project.files().fileOf(level)).hasBinaryContent(saved);
    }

    private static void stopGame() {
        Desk.click(Widgets.tool("stop"));
        Desk.until(() -> assertThat(ProcessHandle.current()
                        .children()
                        .map(each -> each.info().commandLine().orElse("")))
                .noneMatch(line -> line.contains("--attached")));
    }

    @Test
    void aGameIsStoppedWithNoErrorWhileItPrints() throws IOException {
        Files.writeString(
                project.files().fileOf(SCRIPT), "function update() for i = 1, 200 do print('flood', i) end end");
        Desk.press("F5");
        expectConsole("flood");
        takeGame();
        takeIde();

        stopGame();

        expectConsole("Stopped");
    }

    @Test
    void aBreakpointStopsTheGameWhoseVariablesAreThenReadAndStepped() {
        Desk.until(() -> Studio.get().editors().open(SCRIPT, 9).orElseThrow().setFocus());
        Desk.press("F9", "F5");
        expectConsole("speed\t4");
        takeGame();
        Desk.press("space");
        Desk.until(() ->
                assertThat(variables()).contains("node=Node \"Hero\"").noneMatch(each -> each.startsWith("height")));
        takeIde();
        Desk.press("F10");
        Desk.until(() -> assertThat(variables()).contains("height=7"));

        Widgets.focus(Desk.get(() -> Widgets.all(Text.class)
                .filter(text -> text.getMessage().startsWith("Evaluate"))
                .findFirst()
                .orElseThrow()));
        Desk.type("height * 6");
        Desk.press("Return");
        Desk.until(() -> assertThat(variables()).contains("height * 6=42"));
        Desk.press("F5");
        expectConsole("hero.lua:10:");
        Desk.until(() -> assertThat(variables()).isEmpty());
    }

    private static List<String> variables() {
        return Widgets.items("Debugger")
                .filter(item -> item.getParent().isVisible())
                .map(item -> item.getText(0) + "=" + item.getText(1))
                .toList();
    }

    @Test
    void aToolOfTheProjectEditsTheSelectionAsOneStep() throws IOException {
        Files.writeString(
                Files.createDirectories(project.files().folder().resolve("tools"))
                        .resolve("Lift & lay.lua"),
                "selection[1].y = 3; find('Top'):tilemap():fillRect(0, 0, 1, 0, 2)");
        Desk.click(Widgets.row("Hierarchy", "Hero", 0));
        Widgets.menuBar("T&ools", "Lift & lay");
        expectCells("cc.");
        Desk.until(() -> assertThat(node("Hero").getY()).isEqualTo(3));
        Desk.press("ctrl+z");
        expectCells("...");
        Desk.until(() -> assertThat(node("Hero").getY()).isZero());
    }

    @Test
    void aBodyIsAddedAndItsShapeDragged() {
        Desk.until(() -> open().history().edit("Move", () -> {
            node("Hero").setX(4);
            node("Hero").setY(-4);
        }));
        Desk.click(Widgets.row("Hierarchy", "Hero", 0));
        Desk.click(Widgets.button("Add Component\u2026"));
        Widgets.answer("Add Component", "Body");
        Desk.click(Widgets.button("Edit the shape in the scene"));
        Desk.drag(world(4.5, -4), world(6.5, -4), 1);
        Desk.until(() -> assertThat(Nodes.component(node("Hero"), RigidBody.class)
                        .map(body -> List.of(body.getWidth(), body.getOffsetX())))
                .contains(List.of(3.0, 1.0)));
    }
}

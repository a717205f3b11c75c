package org.tilewright.scripting;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.commands.operations.DefaultOperationHistory;
import org.eclipse.core.commands.operations.IOperationHistory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.assets.Assets;
import org.tilewright.editing.History;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.model.Instance;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.ValueOverride;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.files.Documents;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;

/** Tools, as the IDE and the command line run them. */
class SceneScriptTest {
    @TempDir
    Path folder;

    private final List<String> lines = new ArrayList<>();
    private final IOperationHistory operations = new DefaultOperationHistory();
    private TestProject project;
    private ProjectFiles files;
    private DocumentResource level;
    private Node crate;

    @BeforeEach
    void makeTheProject() throws IOException {
        project = new TestProject(folder);
        SheetRef sheet = project.addTileset("art", TileSheet.clashing(16, 4, 4));
        files = project.files();
        level = project.addScene(
                "level",
                TestProject.layer("Ground", sheet, CellGrid.EMPTY),
                Nodes.create("Crate"),
                Nodes.create("Old"));
        crate = Nodes.find(scene().getRoot(), "Crate").orElseThrow();
    }

    private Scene scene() {
        return (Scene) level.document();
    }

    private String text() throws IOException {
        return new String(Documents.write(scene(), level.file()), StandardCharsets.UTF_8);
    }

    private Path tool(String name, String lua) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), lua);
    }

    private boolean edit(Path file) {
        try {
            return new SceneScript(new Assets(files), level.path(), lines::add, lines::add)
                    .edit(file, List.of(crate), 20);
        } catch (ProblemException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Test
    void aToolChangesTheLoadedSceneInPlaceAsOneStep() throws IOException, ExecutionException {
        Path file = tool("tools/all.lua", """
            local tm = find('Ground'):tilemap()
            tm:resize{ cols = 5, rows = 5 }; tm:set(1, 2, 6); tm:setProperty(1, 2, 'hits', 3)
            selection[1].x = 4; selection[1]:setBody{ width = 2 }; selection[1]:addTag('heavy')
            destroy(find('Old')); scene.add{ name = 'New', parent = selection[1] }
            """);
        History history = new History(files, operations, History.DEFAULT_BUDGET_BYTES);
        String before = text();

        history.edit("all", () -> assertThat(edit(file)).as(lines.toString()).isTrue());

        assertThat(crate.getX()).isEqualTo(4);
        assertThat(Nodes.subtree(scene().getRoot()))
                .contains(crate)
                .extracting(Node::getName)
                .containsExactly("level", "Ground", "Crate", "New");
        assertThat(TestProject.tilemap(scene(), "Ground").getCells().get(1, 2)).isEqualTo(Cell.of(1, Cell.place(2, 1)));
        assertThat(TestProject.tilemap(scene(), "Ground")
                        .getCells()
                        .extras(1, 2)
                        .properties())
                .hasSize(1);
        assertThat(text()).contains("heavy", "width=\"2\"").doesNotContain("conflict");
        assertThat(operations.getUndoHistory(history.context())).hasSize(1);
        operations.undo(history.context(), null, null);
        assertThat(text()).isEqualTo(before);
    }

    @Test
    void aToolThatFailsChangesNothing() throws IOException {
        String before = text();
        assertThat(edit(tool("tools/bad.lua", "selection[1].x = 4\nerror('no')")))
                .isFalse();
        assertThat(lines).singleElement().asString().startsWith("tools/bad.lua:2: no");
        assertThat(text()).isEqualTo(before);
    }

    @Test
    void theToolsAreTheLuaFilesInTheirFolder() throws IOException {
        for (String name : List.of("tools/b.lua", "tools/more/a.lua", "tools/notes.txt", "toolshed/c.lua")) {
            tool(name, "");
        }
        assertThat(SceneScript.tools(files))
                .extracting(AssetPath::path)
                .containsExactly("tools/b.lua", "tools/more/a.lua");
    }

    private Node placeARoom() throws IOException {
        SheetRef sheet =
                SheetRef.slotsOf(TestProject.tilemap(scene(), "Ground")).getFirst();
        Instance instance = ModelFactory.eINSTANCE.createInstance();
        instance.setScene(project.addScene(
                        "room",
                        TestProject.layer(
                                "Floor",
                                sheet,
                                CellGrid.EMPTY.edit().set(0, 0, Cell.of(1, 0)).toGrid()),
                        Nodes.create("Lamp"),
                        Nodes.create("Rug"))
                .path());
        scene().getRoot().getChildren().add(Nodes.create("Room", instance));
        return scene().getRoot().getChildren().getLast();
    }

    @Test
    void changesInsideAnInstanceBecomeItsOverrides() throws IOException {
        Node room = placeARoom();
        assertThat(edit(tool(
                        "tools/in.lua",
                        "find('Lamp').x = 3; find('Lamp'):addTag('lit'); find('Floor'):tilemap():set(0, 0, 2)")))
                .isTrue();
        assertThat(lines).isEmpty();
        assertThat(Nodes.component(room, Instance.class).orElseThrow().getOverrides())
                .extracting(ValueOverride::getAttribute)
                .containsExactlyInAnyOrder("x", "tags", "cells");
        new Assets(files).expandInstances(level);
        assertThat(Nodes.find(scene().getRoot(), "Room/room/Lamp").orElseThrow())
                .extracting(Node::getX, Node::getTags)
                .containsExactly(3.0, List.of("lit"));
        assertThat(TestProject.tilemap(scene(), "Room/room/Floor").getCells().get(0, 0))
                .isEqualTo(Cell.of(1, 2));

        String once = text();
        assertThat(edit(tool("tools/idle.lua", "assert(find('Lamp').x == 3)"))).isTrue();
        assertThat(text()).isEqualTo(once);
    }

    @Test
    void whatAnOverrideCannotHoldIsNamed() throws IOException {
        placeARoom();
        assertThat(edit(tool("tools/in.lua", "destroy(find('Rug')); find('Lamp'):setBody{}")))
                .isTrue();
        assertThat(lines)
                .hasSize(2)
                .allMatch(line -> line.endsWith("is not kept"))
                .anyMatch(line -> line.contains("level/Room/room/Lamp is inside an instance"));
    }
}

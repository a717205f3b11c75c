package org.tilewright.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.assets.Assets;
import org.tilewright.assets.Pixels;
import org.tilewright.fixtures.Grids;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.model.Camera;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Node;
import org.tilewright.model.Project;
import org.tilewright.model.Scene;
import org.tilewright.model.Script;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;
import org.tilewright.model.values.AssetPath;
import org.tilewright.render.OpenGlException;
import org.tilewright.runtime.Game;
import org.tilewright.runtime.InputLog;

/** Gives each test a project with a picture of 32 by 16, and a map whose 256 tiles of 4 pixels all differ. */
abstract class Playing {
    static final TileSheet ART = TileSheet.clashing(4, 16, 16);

    @TempDir
    Path folder;

    final List<String> printed = new ArrayList<>();
    final List<String> complaints = new ArrayList<>();
    final InputLog log = new InputLog();
    final Camera camera = ModelFactory.eINSTANCE.createCamera();
    final Node eye = Nodes.create("Eye", camera);
    Node map;
    Node hero;
    Scene scene;
    Game game;
    private DocumentResource resource;
    private TestProject project;

    @BeforeEach
    void build() throws IOException {
        project = new TestProject(folder);
        Project settings = project.files().load(ProjectFiles.SETTINGS, Project.class);
        settings.setWidth(32);
        settings.setHeight(16);
        map = TestProject.layer(
                "Map",
                project.addTileset("art", ART),
                Grids.of(new CellRect(0, 0, 16, 16), (x, y) -> ART.cell(16 * y + x)));
        Script script = ModelFactory.eINSTANCE.createScript();
        script.setFile(AssetPath.parse("hero.lua"));
        hero = Nodes.create("Hero", script);
        for (Node node : List.of(eye, hero)) {
            node.setX(8);
            node.setY(-8);
        }
        camera.setOrthoHeight(4);
        resource = project.addScene("map");
        scene = (Scene) resource.document();
        scene.setPixelsPerUnit(4);
        scene.getRoot().getChildren().addAll(List.of(map, eye, hero));
    }

    @AfterEach
    void nothingWentWrong() {
        assertThat(complaints).isEmpty();
    }

    /** Starts the game, with this as the hero's script. */
    void start(String lua) throws IOException {
        Files.writeString(folder.resolve("hero.lua"), lua);
        game = new Game(new Assets(project.files()), resource.path(), printed::add, complaints::add);
    }

    void tick(int count, String... events) {
        Stream.of(events).forEach(event -> log.add(game.ticks() + " " + event));
        IntStream.range(0, count).forEach(i -> log.tick(game));
    }

    Vector2d place(String name) {
        return Placement.of(Nodes.find(game.scene().getRoot(), name).orElseThrow())
                .origin();
    }

    Pixels picture() throws OpenGlException {
        return GamePicture.screenshot(game);
    }

    /** The colour of a cell of the map. */
    static int cell(int column, int row) {
        return TileSheet.color(16 * row + column);
    }
}

package org.tilewright.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.tilewright.assets.Assets;
import org.tilewright.fixtures.Terrains;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.model.Animation;
import org.tilewright.model.CollisionRole;
import org.tilewright.model.CollisionShape;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Node;
import org.tilewright.model.RuleTerrain;
import org.tilewright.model.Scene;
import org.tilewright.model.Script;
import org.tilewright.model.Sprite;
import org.tilewright.model.TerrainMode;
import org.tilewright.model.Tile;
import org.tilewright.model.Tilemap;
import org.tilewright.model.Tileset;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.model.tree.TypedProperties;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.FrameList;
import org.tilewright.model.values.Points;

/** A project with a tile of each kind, and games of it whose output a test can read. */
final class Playground {
    /** Tiles by number: {@code SOLID}, {@code RAMP} (rising to the right), {@code LEDGE}, {@code SPIKES} and so on. */
    private static final String PRELUDE =
            "SOLID, RAMP, LEDGE, SPIKES, MUD, ICE, WATER, BRIDGE, STEEP = 1, 2, 3, 4, 5, 6, 7, 8, 9;"
                    + " node = find('Hero'); tm = find('Ground'):tilemap();"
                    + " function near(value, wanted, slack) if not (math.abs(value - wanted) <= (slack or 0.01)) then"
                    + " error(value .. ' is not ' .. wanted, 2) end end;"
                    + " function body(x, y, options) local it = scene.add{ name = 'Body', x = x, y = y }; "
                    + "it:setBody(options or {}); return it end;"
                    + " function walk(it, speed, ticks, check) for i = 1, ticks do it.vx = speed; step(); if "
                    + "check then check(i) end end end; ";

    final List<String> printed = new ArrayList<>();
    final List<String> complaints = new ArrayList<>();
    final TestProject project;
    final Tileset tileset;
    final AssetPath tilesetPath;
    final Scene scene;
    final Node hero;
    final Tilemap ground;

    private final DocumentResource level;

    /** The scene has an empty layer Ground of 100 by 40 cells, and far from it a Hero with a sprite. */
    Playground(Path folder) throws IOException {
        project = new TestProject(folder);
        SheetRef sheet = project.addTileset("art", TileSheet.clashing(16, 8, 8));
        tilesetPath = sheet.tileset();
        tileset = project.files().load(tilesetPath, Tileset.class);
        addTiles();
        Node layer = TestProject.layer("Ground", sheet, CellGrid.EMPTY);
        level = project.addScene(
                "level", layer, Nodes.create("Hero", sprite()), Nodes.create("Cam"), Nodes.create("MapEye"));
        scene = (Scene) level.document();
        ground = TestProject.tilemap(scene, "Ground");
        ground.setBounds(new CellRect(0, 0, 100, 40));
        ground.setCollidable(true);
        hero = Nodes.find(scene.getRoot(), "Hero").orElseThrow();
        hero.setX(-50);
        project.addScene("coin");
        write("scripts/util.lua", "return {}");
        // Without speakers, a game does not read its sounds.
        write("sounds/coin.wav", "");
    }

    private void addTiles() {
        tile(1, CollisionShape.FULL).setName("brick");
        tile(2, CollisionShape.OUTLINES).getOutlines().add(Points.parse("0,16 16,0 16,16"));
        tile(3, CollisionShape.FULL).setRole(CollisionRole.ONE_WAY);
        Tile spikes = tile(4, CollisionShape.FULL);
        spikes.setRole(CollisionRole.AREA);
        spikes.setAreaName("spikes");
        spikes.getProperties().add(TypedProperties.of("damage", 2));
        tile(5, CollisionShape.NONE).getTags().add("mud");
        Tile ice = tile(6, CollisionShape.FULL);
        ice.getTags().add("ice");
        ice.setOwnSurface(true);
        ice.setFriction(0);
        tile(7, CollisionShape.NONE).getTags().add("water");
        tile(8, CollisionShape.FULL).getNavigation().add(Points.parse("0,4 16,4 16,12 0,12"));
        Tile steep = tile(9, CollisionShape.OUTLINES);
        steep.getOutlines().add(Points.parse("0,16 16,0 16,16"));
        steep.setRole(CollisionRole.ONE_WAY);
        tileset.getProperties().add(TypedProperties.of("damage", 0));
        // Tile 16 and the next fifteen draw the sixteen shapes.
        RuleTerrain grass = Terrains.add(tileset, "Grass", TerrainMode.EDGES, List.of());
        grass.getProperties().add(TypedProperties.of("damage", -1));
        for (int i = 0; i < 16; i++) {
            Terrains.addRule(
                    grass, Cell.place(i % 8, 2 + i / 8), i & 1 | (i & 2) << 1 | (i & 4) << 2 | (i & 8) << 3, 0);
        }
    }

    private Tile tile(int number, CollisionShape shape) {
        Tile tile = ModelFactory.eINSTANCE.createTile();
        tile.setAddress(Cell.place(number % 8, number / 8));
        tile.setCollision(shape);
        tileset.getSheets().getFirst().getTiles().add(tile);
        return tile;
    }

    Tile tile(int number) {
        return tileset.getSheets().getFirst().getTiles().get(number - 1);
    }

    private static Sprite sprite() {
        Sprite sprite = ModelFactory.eINSTANCE.createSprite();
        for (String name : List.of("walk", "die")) {
            Animation animation = ModelFactory.eINSTANCE.createAnimation();
            animation.setName(name);
            animation.setFrames(FrameList.parse("2-4"));
            animation.setRate(10);
            animation.setLoop(name.equals("walk"));
            sprite.getAnimations().add(animation);
        }
        return sprite;
    }

    AssetPath write(String path, String text) throws IOException {
        Path file = project.files().folder().resolve(path);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
        return new AssetPath(path);
    }

    /** Adds a node that runs {@code scripts/NAME.lua}. */
    Node scripted(String name, String lua) throws IOException {
        Script script = ModelFactory.eINSTANCE.createScript();
        script.setFile(write("scripts/" + name + ".lua", lua));
        scene.getRoot().getChildren().add(Nodes.create(name, script));
        return Nodes.of(script);
    }

    Game game() throws IOException {
        Game game = new Game(new Assets(project.files()), level.path(), printed::add, complaints::add);
        game.storage.isolate("{}");
        return game;
    }

    /** Runs Lua as {@code tilewright script} does, and fails on any complaint. */
    Game run(String lua) throws IOException {
        return run(game(), lua);
    }

    Game run(Game game, String lua) throws IOException {
        attempt(game, lua, 20);
        assertThat(complaints).as(lua.lines().findFirst().orElse("")).isEmpty();
        return game;
    }

    /** The one complaint that some Lua leads to. */
    String failure(String lua) throws IOException {
        complaints.clear();
        attempt(game(), lua, 20);
        assertThat(complaints).as(lua).hasSize(1);
        return complaints.getFirst();
    }

    void attempt(Game game, String lua, double seconds) throws IOException {
        game.run(project.files().fileOf(write("test.lua", PRELUDE + lua)), List.of(), seconds);
    }

    static void tick(Game game, int ticks) {
        IntStream.range(0, ticks).forEach(i -> game.tick());
    }
}

package org.tilewright.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.fixtures.Checkout;
import org.tilewright.fixtures.Folders;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.model.Scene;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellPoint;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;

/** The example plugin, built outside the checkout and installed into the built product. */
@EnabledOnOs(OS.LINUX)
class ExamplePluginTest {
    private static final String LEVEL = "game/scenes/level.scene";
    private static final String BEACON =
            "<beacon xmlns=\"urn:plugin:example.toolkit\" radius=\"9\" color=\"#102030\" shape=\"diamond\" "
                    + "period=\"0.25\"/>";
    private static final CellRect MAP = new CellRect(0, 0, 24, 24);

    @TempDir
    Path folder;

    private Product product;

    private String run(String... arguments) throws Exception {
        Product.Result result = product.run(arguments);
        assertThat(result)
                .extracting(Product.Result::status, Product.Result::err)
                .containsExactly(0, "");
        return result.out();
    }

    private CellGrid cells() throws ProblemException {
        Scene scene = new ProjectFiles(folder.resolve("game")).load(new AssetPath("scenes/level.scene"), Scene.class);
        return Nodes.layers(scene.getRoot()).getFirst().getCells();
    }

    /** One test, since each part needs the same build and the IDE takes a while to start. */
    @Test
    void eachPartWorksAndItsScenesOutliveIt() throws Exception {
        product = new Product(folder);
        Folders.copy(Checkout.resolve("releng/example-plugin"), folder.resolve("my plugin"));
        assertThat(run("plugin", "build", "my plugin")).isEqualTo("my plugin/build/example.toolkit.jar\n");
        assertThat(run("plugin", "add", "my plugin/build/example.toolkit.jar")).isEqualTo("example.toolkit 1.0.0\n");
        importsCsv();

        Product ide = new Product(folder);
        ide.environment().put("TILEWRIGHT_JAVA_OPTIONS", "-Xlog:class+load:file=classes.txt");
        try (IdeWindow window = new IdeWindow(ide.start(LEVEL))) {
            drawsPlaysAndExports();
            paintsAndInspects(window);
        }
        validates();

        run("plugin", "remove", "example.toolkit");
        Files.writeString(folder.resolve("edit.lua"), "find('Lamp').name = 'Moved' print(roman)");
        assertThat(run("script", "edit.lua", "--scene", LEVEL, "--save")).isEqualTo("nil\n");
        assertThat(folder.resolve(LEVEL)).content().contains("name=\"Moved\"", BEACON);
    }

    private void importsCsv() throws Exception {
        TileSheet art = TileSheet.clashing(16, 4, 2);
        art.write(folder.resolve("level.png"));
        Files.writeString(folder.resolve("level.csv"), "\ufeff-1;\"6\"\r\n" + ("1,".repeat(23) + "1\r\n").repeat(23));
        assertThat(run("import", "level.csv", "--into", "game")).isEqualTo(LEVEL + "\n");
        assertThat(List.of(cells().get(0, 0), cells().get(1, 0), cells().get(23, 23)))
                .containsExactly(Cell.EMPTY, art.cell(6), art.cell(1));

        String lamp = "<node id=\"lamp\" name=\"Lamp\" x=\"12\" y=\"-12\" z=\"1\">" + BEACON
                + "<script file=\"lamp.lua\"/></node>";
        Files.writeString(
                folder.resolve(LEVEL),
                Files.readString(folder.resolve(LEVEL)).replaceFirst("</node>", "</node>" + lamp));
        Files.writeString(folder.resolve("game/lamp.lua"), """
                function onBeacon(node, count) print(roman.of(count + 1993), node:getComponent('Beacon').shape) end
                """);
    }

    private void drawsPlaysAndExports() throws Exception {
        run("render", LEVEL, "-o", "picture.png");
        BufferedImage picture = ImageIO.read(folder.resolve("picture.png").toFile());
        assertThat(List.of(picture.getRGB(192, 60), picture.getRGB(100, 100)))
                .containsExactly(0xFF102030, TileSheet.color(1));

        String printed = "MCMXCIV\tdiamond\nMCMXCV\tdiamond\n";
        assertThat(run("play", LEVEL, "--headless", "--frames", "40")).isEqualTo(printed);

        // A stand-in for a runtime, which would take long to cut.
        Path java = Files.createDirectories(folder.resolve("jre/bin")).resolve("java");
        Files.writeString(java, "#!/bin/sh\nexec \"$TILEWRIGHT_JAVA_HOME/bin/java\" \"$@\"\n")
                .toFile()
                .setExecutable(true);
        Files.writeString(folder.resolve("jre/release"), "JAVA_VERSION=\"21\"\n");
        Path game = folder.resolve(run("export", LEVEL, "--format", "game", "--runtime", "jre", "-o", "out")
                .strip());
        Product player = new Product(game, Files.createDirectory(folder.resolve("player")));
        assertThat(player.run("--headless", "--frames", "40")).isEqualTo(new Product.Result(0, printed, ""));
    }

    private void paintsAndInspects(IdeWindow window) throws Exception {
        Path classes = folder.resolve("classes.txt");
        IdeWindow.until("the scene", () -> Files.readString(classes).contains("example.toolkit.BeaconPainter"));
        IdeWindow.until("the ellipse", () -> {
            window.press("Tilewright", "o");
            window.drag(3, -150, -150, 50, 50);
            window.save();
            return cells().get(12, 12) == Cell.EMPTY;
        });
        CellGrid cells = cells();
        List<CellPoint> erased = new ArrayList<>();
        MAP.moved(0, 1).intersection(MAP).forEach((x, y) -> {
            if (cells.get(x, y) == Cell.EMPTY) {
                erased.add(new CellPoint(x, y));
            }
        });
        long across = erased.stream().map(CellPoint::x).distinct().count();
        long down = erased.stream().map(CellPoint::y).distinct().count();
        assertThat((double) erased.size() / across / down).isCloseTo(Math.PI / 4, within(0.1));

        // The section's button has a lambda, which is made only once a click on the beacon has filled the Inspector.
        window.press("Tilewright", "1");
        window.drag(1, 0, 0, 0, 0);
        IdeWindow.until("the section", () -> Files.readString(classes).contains("BeaconSection$$Lambda"));
    }

    private void validates() throws Exception {
        Files.writeString(folder.resolve("game/dark.scene"), """
                <scene format="1"><node id="a" name="Dark">
                <beacon xmlns="urn:plugin:example.toolkit" radius="0"/></node></scene>
                """);
        assertThat(product.run("check", "game").err().lines())
                .singleElement()
                .asString()
                .contains("dark.scene:", "this beacon cannot be seen");
    }
}

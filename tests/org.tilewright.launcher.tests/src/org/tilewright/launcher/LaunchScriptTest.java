package org.tilewright.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.fixtures.Checkout;
import org.tilewright.fixtures.Folders;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.fixtures.Tmx;

/** The built product, as a user starts it. */
@EnabledOnOs(OS.LINUX)
class LaunchScriptTest {
    private static final String MEADOW = Checkout.resolve("tests/org.tilewright.fixtures/meadow/maps/meadow.tmx")
            .toString();
    private static final String MEADOW_SCENE = Checkout.resolve(
                    "tests/org.tilewright.fixtures/meadow/scenes/meadow.scene")
            .toString();

    @TempDir
    Path folder;

    @Test
    void commandsRunSideBySideOnAFreshHomeAndIntoOneProject() throws Exception {
        Product product = new Product(folder);
        List<Product.Running> running = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            running.add(product.start("import", MEADOW, "--into", "game"));
        }
        List<Product.Result> results = new ArrayList<>();
        for (Product.Running each : running) {
            results.add(each.finish());
        }

        assertThat(results).containsOnly(new Product.Result(0, "game/scenes/meadow.scene\n", ""));
        assertThat(Folders.contents(folder.resolve("game")).keySet())
                .filteredOn(path -> !path.startsWith("imports/") && !path.startsWith(".git"))
                .containsOnly(
                        "project.tilewright", "scenes/meadow.scene", "textures/meadow.png", "tilesets/meadow.tileset");
    }

    @Test
    void itRendersThroughALinkToAnInstallWithASpaceAndWritesNothingThere() throws Exception {
        Path install = Folders.copy(Product.LINUX, folder.resolve("My Programs/Tile wright 100%"));
        Set<String> before = names(install);
        Product product =
                new Product(Files.createSymbolicLink(folder.resolve("link"), install.resolve("tilewright")), folder);

        assertThat(product.run("render", MEADOW_SCENE, "-o", "a picture.png")).isEqualTo(new Product.Result(0, "", ""));
        assertThat(ImageIO.read(folder.resolve("a picture.png").toFile()).getWidth())
                .isEqualTo(30 * 16);
        assertThat(names(install)).isEqualTo(before);
    }

    private static Set<String> names(Path install) throws IOException {
        try (Stream<Path> all = Files.walk(install)) {
            return all.map(Path::toString).collect(Collectors.toSet());
        }
    }

    @Test
    void withoutADisplayOnlyRenderFailsAndItSaysWhatToDo() throws Exception {
        Product product = new Product(folder);
        product.environment().keySet().removeAll(Set.of("DISPLAY", "WAYLAND_DISPLAY"));
        // Wayland would otherwise look for the desktop's own socket.
        product.environment().put("XDG_RUNTIME_DIR", folder.toString());

        Product.Result render = product.run("render", MEADOW_SCENE, "-o", "a.png");

        assertThat(render.err().lines()).singleElement().asString().contains("no display", "xvfb-run");
        assertThat(render.status()).isOne();
        assertThat(folder.resolve("a.png")).doesNotExist();
        assertThat(product.run("new", "game").status()).isZero();
        assertThat(product.run("new").status()).isEqualTo(2);
    }

    @Test
    void aHomeThatCannotBeUsedIsNamed() throws Exception {
        Files.writeString(folder.resolve("per user"), "a file");

        Product.Result result = new Product(folder).run("--version");

        assertThat(result.err().lines()).singleElement().asString().contains("TILEWRIGHT_HOME", "per user");
        assertThat(result.status()).isOne();
    }

    /** Containers and build servers commonly have no locale, and Java then takes file names to be ASCII. */
    @Test
    void namesBeyondAsciiImportWhereNoLocaleIsSet() throws Exception {
        TileSheet sheet = TileSheet.clashing(8, 1, 1);
        sheet.write(folder.resolve("art.png"));
        new Tmx(1, 1, 8)
                .tileset(1, "for\u00eat", "art.png", sheet)
                .layer("Ground", 1)
                .write(folder.resolve("map.tmx"));
        Product product = new Product(folder);
        product.environment().keySet().removeIf(name -> name.startsWith("LANG") || name.startsWith("LC_"));

        assertThat(product.run("import", "map.tmx", "--into", "game"))
                .isEqualTo(new Product.Result(0, "game/scenes/map.scene\n", ""));
        assertThat(folder.resolve("game/scenes/map.scene"))
                .content(StandardCharsets.UTF_8)
                .contains("tilesets/for\u00eat.tileset");
    }
}

package org.tilewright.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.fixtures.Checkout;
import org.tilewright.fixtures.Folders;

/** Games that the built product exports, run as their players would. */
@EnabledOnOs(OS.LINUX)
class ExportedGameTest {
    @TempDir
    Path folder;

    private Product product;

    @BeforeEach
    void makeGame() throws IOException {
        product = new Product(folder);
        Path project =
                Folders.copy(Checkout.resolve("tests/org.tilewright.fixtures/meadow"), folder.resolve("project"));
        Files.writeString(project.resolve("project.tilewright"), """
                <project format="1" title="Tom &amp; $(Jerry)" width="160" height="90"/>
                """);
        Files.writeString(project.resolve("scenes/main.scene"), """
                <scene format="1">
                  <node id="root" name="Main">
                    <node id="map" name="Map"><instance scene="scenes/meadow.scene"/></node>
                    <node id="ball" name="Ball" x="5" y="-5" z="1">
                      <label text="o"/><rigidBody/><script file="ball.lua"/>
                    </node>
                  </node>
                </scene>
                """);
        Files.writeString(project.resolve("ball.lua"), """
                function start(node)
                  camera.follow(node)
                  audio.play('tone')
                  after(0.25, function() print(node.y < -5) end)
                end
                """);
        Files.copy(
                Checkout.resolve("tests/org.tilewright.player.tests/sounds/tone-440.ogg"), project.resolve("tone.ogg"));
        for (String name : List.of(".git/config", "imports/base", "tools/tidy.lua", "art/tools/axe.txt")) {
            Files.createDirectories(project.resolve(name).getParent());
            Files.writeString(project.resolve(name), "text");
        }
    }

    private Product.Result export(String... options) throws Exception {
        return product.run(Stream.concat(
                        Stream.of("export", "project/scenes/main.scene", "--format", "game", "-o", "out"),
                        Stream.of(options))
                .toArray(String[]::new));
    }

    @Test
    void aGameForAnotherSystemHasThatOnesNativesAndTheRuntimeThatWasNamed() throws Exception {
        Product.Result bare = export("--os", "windows");
        assertThat(bare.out()).isEqualTo("out/Tom-Jerry.cmd\n");
        assertThat(bare.err()).contains("players need Java 21");
        assertThat(Folders.contents(folder.resolve("out")).keySet())
                .contains(
                        "game/ball.lua",
                        "game/art/tools/axe.txt",
                        "engine/plugins/org.tilewright.lwjgl/lib/lwjgl-openal-natives-windows.jar")
                .noneMatch(name -> name.matches("game/(\\.git|imports|tools)/.*|runtime/.*"
                        + "|.*(natives-linux|natives-macos|swt|tilewright\\.(cli|editing|format)).*"));

        Files.createDirectories(folder.resolve("jre/bin"));
        Files.writeString(folder.resolve("jre/bin/java.exe"), "program");
        Files.writeString(folder.resolve("jre/release"), "JAVA_VERSION=\"21.0.4\"\nOS_NAME=\"Windows\"\n");
        assertThat(export("--os", "macos", "--runtime", "jre").err()).contains("not for macos");
        assertThat(export("--os", "windows", "--runtime", "jre").err()).isEmpty();
        assertThat(folder.resolve("out/runtime/bin/java.exe")).hasContent("program");
    }

    @Test
    @Tag("long")
    void anExportedGameRunsFromAnotherFolderWithNoJavaOnThePath() throws Exception {
        assertThat(export()).isEqualTo(new Product.Result(0, "out/Tom-Jerry\n", ""));
        assertThat(product.run(
                                "play",
                                "project/scenes/main.scene",
                                "--headless",
                                "--frames",
                                "30",
                                "--screenshot",
                                "expected.png")
                        .status())
                .isZero();
        Path moved = Files.move(folder.resolve("out"), folder.resolve("My Games 100%"));
        Files.move(folder.resolve("project"), folder.resolve("gone"));
        Path elsewhere = Files.createDirectory(folder.resolve("elsewhere"));
        Product game = new Product(moved.resolve("Tom-Jerry"), elsewhere);
        game.environment().keySet().retainAll(Set.of("DISPLAY", "XAUTHORITY"));
        game.environment()
                .putAll(Map.of("PATH", elsewhere.toString(), "HOME", elsewhere.toString(), "ALSOFT_DRIVERS", "null"));

        assertThat(game.run("--frames", "30", "--screenshot", "seen.png"))
                .isEqualTo(new Product.Result(0, "true\n", ""));
        assertThat(elsewhere.resolve("seen.png")).hasSameBinaryContentAs(folder.resolve("expected.png"));
        assertThat(moved.resolve("runtime/bin/javac")).doesNotExist();

        Files.move(moved.resolve("runtime"), folder.resolve("own java"));
        assertThat(game.run("--headless", "--frames", "30").err()).contains("needs Java 21");
        game.environment().put("JAVA_HOME", folder.resolve("own java").toString());
        assertThat(game.run("--headless", "--frames", "30")).isEqualTo(new Product.Result(0, "true\n", ""));
    }
}

package org.tilewright.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.fixtures.Checkout;
import org.tilewright.fixtures.Folders;

/** What users get: the packages, and a clone. Each is used read-only, under a path with a space, and not by root. */
@Tag("long")
@EnabledOnOs(OS.LINUX)
class PackagesTest {
    private static final boolean ROOT = System.getProperty("user.name", "").equals("root");

    @TempDir
    static Path archives;

    @TempDir
    Path folder;

    @BeforeAll
    static void assemble() throws Exception {
        tool(Checkout.resolve("releng/packaging/assemble"), archives);
    }

    private static String tool(Object... words) throws Exception {
        ProcessBuilder builder =
                new ProcessBuilder(Stream.of(words).map(String::valueOf).toList()).redirectErrorStream(true);
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("TILEWRIGHT_HOME", archives.resolve("builder").toString());
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(out).isZero();
        return out;
    }

    private static Path archive(String system) throws IOException {
        try (DirectoryStream<Path> found = Files.newDirectoryStream(archives, "tilewright-*-" + system + "-*")) {
            return found.iterator().next();
        }
    }

    /** Runs a program as an ordinary user, whose home is new and whose variables name no Java. */
    private Product asUser(Path program) throws Exception {
        Path script = Files.createTempFile(folder, "as-user", "");
        String change = ROOT ? "setpriv --reuid nobody --regid \"$(id -g nobody)\" --clear-groups" : "";
        Files.writeString(script, "#!/bin/sh\nexec " + change + " \"$PROGRAM\" \"$@\"\n")
                .toFile()
                .setExecutable(true);
        Product product = new Product(script, folder);
        Map<String, String> variables = product.environment();
        variables.keySet().removeAll(Set.of("TILEWRIGHT_HOME", "TILEWRIGHT_JAVA_HOME", "JAVA_HOME", "XDG_DATA_HOME"));
        variables.put("PROGRAM", program.toString());
        variables.put("HOME", folder.toString());
        if (variables.containsKey("XAUTHORITY")) {
            // The display is the tests' own.
            Path copy =
                    Files.write(folder.resolve("display"), Files.readAllBytes(Path.of(variables.get("XAUTHORITY"))));
            variables.put("XAUTHORITY", copy.toString());
        }
        tool("chmod", "a+rwx", folder);
        return product;
    }

    private static String run(Product product, String... arguments) throws Exception {
        Product.Result result = product.run(arguments);
        assertThat(result.status()).as(result.err()).isZero();
        return result.out();
    }

    private void importsEditsAndPlays(Product product) throws Exception {
        Folders.copy(Checkout.resolve("tests/org.tilewright.fixtures/meadow"), folder.resolve("meadow"));
        String scene = "my game/scenes/meadow.scene";
        assertThat(run(product, "import", "meadow/maps/meadow.tmx", "--into", "my game"))
                .isEqualTo(scene + "\n");
        assertThat(Files.getOwner(folder.resolve(scene)).getName()).isNotEqualTo("root");

        String imported = Files.readString(folder.resolve(scene));
        try (IdeWindow ide = new IdeWindow(product.start(scene))) {
            ide.addNode();
            ide.save();
            IdeWindow.until(
                    "the save", () -> Files.readString(folder.resolve(scene)).length() > imported.length());
            ide.press("Tilewright", "ctrl+q");
            assertThat(ide.running().finish().status()).isZero();
        }
        assertThat(folder.resolve(".local/share/tilewright/cache")).isDirectoryContaining("glob:**/ide-*.jsa");

        run(product, "play", scene, "--frames", "5", "--screenshot", "frame.png");
        BufferedImage frame = ImageIO.read(folder.resolve("frame.png").toFile());
        assertThat(IntStream.of(frame.getRGB(0, 0, frame.getWidth(), frame.getHeight(), null, 0, frame.getWidth()))
                        .distinct()
                        .count())
                .isGreaterThan(10);
    }

    @Test
    void theLinuxPackageWorksWithItsOwnJava() throws Exception {
        Path place = Files.createDirectory(folder.resolve("Shared Programs"));
        tool("tar", "-C", place, "-xzf", archive("linux"));
        tool("chmod", "-R", "a-w", place);
        Path install = place.resolve("tilewright");
        Product product = asUser(install.resolve("tilewright"));

        importsEditsAndPlays(product);

        Folders.copy(install.resolve("sdk/example-plugin"), folder.resolve("plugin"));
        tool("chmod", "a+w", folder.resolve("plugin"));
        assertThat(run(product, "plugin", "add", "plugin")).isEqualTo("example.toolkit 1.0.0\n");
        String game = run(product, "export", "my game/scenes/meadow.scene", "--format", "game", "-o", "out")
                .strip();
        assertThat(folder.resolve("out/runtime/bin/java")).isExecutable();
        run(asUser(folder.resolve(game)), "--frames", "5");

        product.environment().put("TILEWRIGHT_JAVA_OPTIONS", "-XshowSettings:properties -Xlog:class+load");
        Product.Result version = product.run("--version");
        assertThat(version.err()).contains("java.home = " + install.resolve("runtime"));
        assertThat(version.out()).contains("org.tilewright.cli.Tilewright source: shared objects file (top)");

        assertThat(Path.of(run(asUser(install.resolve("add-to-menu"))).strip()))
                .content()
                .contains(
                        "Exec=\"" + install.resolve("tilewright") + "\" %f\n",
                        "Icon=" + install.resolve("tilewright.svg"));
    }

    @Test
    void aCloneWorksOnceItHasBuiltItself() throws Exception {
        Path clone = folder.resolve("a clone");
        tool("git", "clone", "-q", "file://" + Checkout.resolve(""), clone);
        assertThat(tool(clone.resolve("run"), "--version")).contains("Tilewright 0.");
        tool("chmod", "-R", "a-w,a+rX", clone);

        importsEditsAndPlays(asUser(clone.resolve("run")));
    }

    @ParameterizedTest
    @CsvSource({
        "windows, tilewright/, tilewright.cmd, win32.win32.x86_64",
        "macos, Tilewright.app/Contents/Eclipse/, tilewright, cocoa.macosx.aarch64"
    })
    void anotherSystemsPackageHasItsLauncherAndOnlyItsOwnSwt(String system, String top, String launcher, String swt)
            throws Exception {
        Path jar = Path.of(System.getProperty("java.home"), "bin/jar");
        List<String> entries = tool(system.equals("windows") ? jar : "tar", "-tf", archive(system))
                .lines()
                .toList();

        assertThat(entries)
                .contains(top + launcher, top + "framework.jar", top + "docs/plugins.md", top + "sdk/sources.jar");
        assertThat(entries)
                .filteredOn(entry -> entry.matches(".*plugins/org\\.eclipse\\.swt\\.(gtk|cocoa|win32)\\..*"))
                .isNotEmpty()
                .allMatch(entry -> entry.contains("org.eclipse.swt." + swt + "_"));
    }
}

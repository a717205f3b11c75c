package org.tilewright.ide.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;

/** File > Plugins. */
class PluginsPageTest extends InProject {
    private static Path jar(Path file, String id, String more) throws IOException {
        Manifest manifest = new Manifest(new ByteArrayInputStream(
                ("Manifest-Version: 1.0\nBundle-ManifestVersion: 2\nBundle-Version: 2.1.0\nBundle-SymbolicName: " + id
                                + "\n" + more + "\n")
                        .getBytes(StandardCharsets.UTF_8)));
        Files.createDirectories(file.getParent());
        new JarOutputStream(Files.newOutputStream(file), manifest).close();
        return file;
    }

    private static <T> Stream<T> shown(Class<T> type) {
        return Widgets.within(Desk.display().getActiveShell())
                .filter(type::isInstance)
                .map(type::cast);
    }

    private static void expectRows(String... rows) {
        Desk.until(() -> assertThat(shown(Table.class).findFirst().orElseThrow().getItems())
                .extracting(item -> item.getText(0) + " " + item.getText(1) + " " + item.getText(2))
                .containsExactly(rows));
    }

    @Test
    void itSaysWhyAPluginDoesNotWorkAndRemovesAndAdds() throws IOException {
        Path plugins = Path.of(System.getProperty("tilewright.home"), "plugins");
        jar(plugins.resolve("needy.jar"), "needy", "Require-Bundle: com.example.absent");
        try {
            Widgets.menuBar("File", "Plugins\u2026");
            expectRows("needy 2.1.0 Does not work");
            Desk.until(() -> assertThat(shown(Text.class).map(Text::getText))
                    .contains("It does not work: it needs the bundle com.example.absent."));
            Desk.press("alt+r");
            expectRows();

            Desk.press("alt+a");
            Desk.chooseFile(
                    "Add a Plugin", jar(temporary.resolve("download.jar"), "traps", "Require-Bundle: org.eclipse.swt"));
            expectRows("traps 2.1.0 Loads after a restart");
            assertThat(plugins.toFile().list()).containsExactly("traps.jar");

            Desk.press("Escape");
            assertThat(Widgets.dialog("Plugins")).contains("needs a restart");
            Desk.press("Escape");
        } finally {
            Files.deleteIfExists(plugins.resolve("needy.jar"));
            Files.deleteIfExists(plugins.resolve("traps.jar"));
        }
    }
}

package org.tilewright.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each system's download holds what that system needs to start. */
@Tag("long")
@EnabledOnOs(OS.LINUX)
class ArchivesTest {
    @ParameterizedTest
    @CsvSource({
        "linux.gtk.x86_64.tar.gz, tilewright, gtk.linux.x86_64",
        "macosx.cocoa.aarch64.tar.gz, tilewright, cocoa.macosx.aarch64",
        "win32.win32.x86_64.zip, tilewright.cmd, win32.win32.x86_64"
    })
    void anArchiveHasItsLauncherAndOnlyItsOwnSwt(String suffix, String launcher, String swt) throws Exception {
        List<String> entries = entries(Product.PRODUCTS.resolve("tilewright-" + suffix));

        assertThat(entries)
                .filteredOn(entry -> entry.matches("(.*[ /])?tilewright(\\.cmd)?"))
                .singleElement()
                .asString()
                .endsWith(launcher)
                .matches(entry -> suffix.endsWith(".zip") || entry.startsWith("-rwx"), "can be run");
        assertThat(entries).anyMatch(entry -> entry.contains("plugins/org.tilewright.launcher_"));
        assertThat(entries)
                .filteredOn(entry -> entry.matches(".*plugins/org\\.eclipse\\.swt\\.(gtk|cocoa|win32)\\..*"))
                .isNotEmpty()
                .allMatch(entry -> entry.contains("org.eclipse.swt." + swt + "_"));
    }

    /** A zip's names, or the lines of a tar's long listing. */
    private static List<String> entries(Path archive) throws Exception {
        if (archive.toString().endsWith(".zip")) {
            try (ZipFile zip = new ZipFile(archive.toFile())) {
                return zip.stream().map(ZipEntry::getName).toList();
            }
        }
        Process tar = new ProcessBuilder("tar", "-tvzf", archive.toString())
                .redirectErrorStream(true)
                .start();
        try (BufferedReader listing = tar.inputReader()) {
            List<String> lines = listing.lines().toList();
            assertThat(tar.waitFor()).as("%s", lines).isZero();
            return lines;
        }
    }
}

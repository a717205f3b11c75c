package org.tilewright.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tilewright.fixtures.Checkout;

/** The compiler's null analysis sees only the packages that ask for it. */
class NullDefaultsTest {
    @Test
    void everyHandWrittenPackageIsNonNullByDefault() throws IOException {
        Path bundles = Checkout.resolve("bundles");
        try (Stream<Path> files = Files.walk(bundles)) {
            Stream<Path> packages = files.filter(file -> file.toString().endsWith(".java"))
                    .filter(file ->
                            bundles.relativize(file).getName(1).toString().equals("src"))
                    .map(Path::getParent)
                    .distinct();

            assertThat(packages)
                    .isNotEmpty()
                    .allSatisfy(folder -> assertThat(folder.resolve("package-info.java"))
                            .content(StandardCharsets.UTF_8)
                            .containsPattern("(?m)^@(org\\.eclipse\\.jdt\\.annotation\\.)?NonNullByDefault$"));
        }
    }
}

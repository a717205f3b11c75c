package org.tilewright.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.tilewright.fixtures.Checkout;

/** Holds every bundle to {@link Layering}, and shows that each of its rules can be broken. */
class LayeringTest {
    static List<Path> manifests() throws IOException {
        try (Stream<Path> bundles = Files.list(Checkout.resolve("bundles"))) {
            return bundles.map(bundle -> bundle.resolve("META-INF/MANIFEST.MF"))
                    .filter(Files::exists)
                    .sorted()
                    .toList();
        }
    }

    private static List<String> violationsOf(String bundle, String header) throws IOException {
        String text = "Bundle-SymbolicName: org.tilewright." + bundle + ";singleton:=true\n" + header + "\n";
        return Layering.violations(new Manifest(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8))));
    }

    @ParameterizedTest
    @MethodSource("manifests")
    void eachBundleSeesOnlyWhatItMay(Path manifest) throws IOException {
        try (InputStream in = Files.newInputStream(manifest)) {
            assertThat(Layering.violations(new Manifest(in))).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            model     | Require-Bundle: org.tilewright.assets                    | not on a lower floor
            editing   | Require-Bundle: org.joml, org.tilewright.render          | not on a lower floor
            ui.scene  | Import-Package: org.tilewright.ui.tiles.palette          | not on a lower floor
            launcher  | Require-Bundle: org.tilewright.model                     | not on a lower floor
            cli       | Require-Bundle: org.tilewright.extras                    | not on a lower floor
            extras    | Require-Bundle: org.tilewright.model                     | is on no floor
            cli       | Require-Bundle: org.eclipse.swt;bundle-version="[3,4)"   | may not see org.eclipse.swt
            editing   | Import-Package: org.eclipse.jface.viewers                | may not see org.eclipse.jface
            render    | Require-Bundle: org.eclipse.ui                           | may not see org.eclipse.ui
            render    | Require-Bundle: org.eclipse.e4.ui.workbench              | may not see org.eclipse.e4.ui
            format    | Require-Bundle: org.eclipse.core.resources               | may not see org.eclipse.core
            format    | DynamicImport-Package: *                                 | may not see *
            runtime   | Require-Bundle: org.tilewright.lwjgl                     | may not see org.tilewright.lwjgl
            runtime   | Import-Package: org.lwjgl.opengl                         | may not see org.lwjgl.opengl
            assets    | Require-Bundle: org.tilewright.lwjgl;visibility:=reexport | may not re-export
            """)
    void aBrokenRuleIsNamed(String bundle, String header, String message) throws IOException {
        assertThat(violationsOf(bundle, header)).singleElement().asString().contains(message);
    }

    @Test
    void aViewMaySeeTheWorkbenchAndTheFloorsBelow() throws IOException {
        assertThat(violationsOf("ui.scene", "Require-Bundle: org.eclipse.ui, org.tilewright.ui"))
                .isEmpty();
    }
}

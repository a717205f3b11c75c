package org.tilewright.model.files;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.tilewright.fixtures.Checkout;
import org.tilewright.model.Document;
import org.tilewright.model.Scene;
import org.tilewright.model.values.AssetPath;

/** The committed file of each kind. */
final class Samples {
    static final Path FOLDER = Checkout.resolve("tests/org.tilewright.model.tests/samples");
    static final AssetPath SCENE = new AssetPath("cave.scene");

    private Samples() {}

    static String sceneText() throws IOException {
        return Files.readString(FOLDER.resolve(SCENE.path()));
    }

    static Scene scene(String text) throws IOException {
        return (Scene) Documents.read(text.getBytes(StandardCharsets.UTF_8), Path.of(SCENE.path()));
    }

    static String text(Document document) throws IOException {
        return new String(Documents.write(document, Path.of(SCENE.path())), StandardCharsets.UTF_8);
    }
}

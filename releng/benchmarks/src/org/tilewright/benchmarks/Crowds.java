package org.tilewright.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.SplittableRandom;
import org.tilewright.model.Material;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.Sprite;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.AssetPath;

/** Fills scenes with sprites. */
final class Crowds {
    private static final int SIDE = 512;
    private static final int COLUMNS = 16;

    private Crowds() {}

    /** Scatters sprites over a generated 512 x 512 cave, all under its root. The last one lies in the middle. */
    static Path scatter(Path scene, int count) throws IOException {
        ProjectFiles files = ProjectFiles.around(scene);
        DocumentResource resource = files.load(files.pathOf(scene).orElseThrow());
        AssetPath sheet = files.list(name -> name.endsWith(".png")).getFirst();
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 1; i <= count; i++) {
            Sprite sprite = ModelFactory.eINSTANCE.createSprite();
            sprite.setFrame(random.nextInt(3 * COLUMNS, 11 * COLUMNS));
            Material material = ModelFactory.eINSTANCE.createMaterial();
            material.setTexture(sheet);
            material.setColumns(COLUMNS);
            material.setRows(COLUMNS);
            Node node = Nodes.create("Sprite " + i, sprite);
            node.setMaterial(material);
            node.setX(i == count ? SIDE / 2 : random.nextInt(SIDE * 16) / 16.0);
            node.setY(i == count ? -SIDE / 2 : -random.nextInt(SIDE * 16) / 16.0);
            node.setZ(1);
            node.setScaleX(i == count ? 8 : 1);
            node.setScaleY(node.getScaleX());
            ((Scene) resource.document()).getRoot().getChildren().add(node);
        }
        resource.write();
        return scene;
    }
}

package org.tilewright.launcher;

import java.io.IOException;
import java.nio.file.Path;
import org.tilewright.fixtures.Checkout;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.files.FileKind;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.ProblemException;

/** A program that saves a scene as the IDE does, for tests that kill it or race it against another. */
public final class Saver {
    static final AssetPath SCENE = FileKind.SCENE.pathFor("level");

    private Saver() {}

    /** Starts one that moves the scene's root one to the right some number of times, with a save for each. */
    static Product.Running start(Path folder, Path project, int saves) throws IOException {
        String classes = Product.LINUX.resolve("plugins") + "/*:"
                + Checkout.resolve("tests/org.tilewright.launcher.tests/target/classes");
        return new Product(Path.of(System.getProperty("java.home"), "bin/java"), folder)
                .start(
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-cp",
                        classes,
                        Saver.class.getName(),
                        project.toString(),
                        String.valueOf(saves));
    }

    public static void main(String[] arguments) throws IOException {
        DocumentResource file = new ProjectFiles(Path.of(arguments[0])).load(SCENE);
        for (int left = Integer.parseInt(arguments[1]); left > 0; ) {
            Node root = ((Scene) file.document()).getRoot();
            root.setX(root.getX() + 1);
            try {
                file.write();
                System.out.println("saved");
                left--;
            } catch (ProblemException e) {
                if (!file.changedOnDisk()) {
                    throw e;
                }
                System.out.println("refused");
                file.read();
            }
        }
    }
}

package org.tilewright.model.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.fixtures.Checkout;
import org.tilewright.fixtures.Folders;
import org.tilewright.fixtures.Seeded;
import org.tilewright.fixtures.TestProject;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.Tilemap;
import org.tilewright.model.cells.Cell;
import org.tilewright.model.cells.Orientation;
import org.tilewright.model.tree.Features;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Rgba;

/** What is loaded and saved comes back as it was. */
class RoundTripTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"tests/org.tilewright.model.tests/samples", "samples/platformer", "samples/topdown"})
    void loadingThenSavingGivesTheSameBytes(String project) throws IOException {
        ProjectFiles files = new ProjectFiles(Folders.copy(Checkout.resolve(project), folder));
        for (FileKind kind : FileKind.values()) {
            assertThat(files.list(kind)).isNotEmpty();
            for (AssetPath path : files.list(kind)) {
                DocumentResource resource = files.load(path);
                Files.delete(resource.file());
                resource.write();
            }
        }
        assertThat(Folders.contents(folder)).isEqualTo(Folders.contents(Checkout.resolve(project)));
    }

    @Test
    void theSamplesAndTheManualHaveEveryElement() throws IOException {
        ProjectFiles files = new ProjectFiles(Checkout.resolve("tests/org.tilewright.model.tests/samples"));
        Set<EClass> used = new HashSet<>();
        for (AssetPath path : files.list(name -> true)) {
            Features.tree(files.load(path).document()).forEach(object -> used.add(object.eClass()));
        }
        String manual = Files.readString(Checkout.resolve("docs/file-format.md"));
        for (EClassifier each : ModelPackage.eINSTANCE.getEClassifiers()) {
            if (each instanceof EClass type && !type.isAbstract() && type != ModelPackage.Literals.OPAQUE_COMPONENT) {
                assertThat(used).as(type.getName()).contains(type);
                assertThat(manual).contains("`" + Elements.nameOf(type) + "`");
                type.getEAllAttributes()
                        .forEach(attribute -> assertThat(manual).containsPattern("`" + attribute.getName() + "\\*?`"));
            }
        }
    }

    @Test
    void theSampleSceneMeansWhatItSays() throws IOException {
        Tilemap floor = TestProject.tilemap(Samples.scene(Samples.sceneText()), "Floor");

        assertThat(Nodes.of(floor).getX()).isEqualTo(-1.5);
        assertThat(Nodes.of(floor).getTint()).isEqualTo(new Rgba(255, 128, 0, 128));
        assertThat(floor.getCells().extent()).isEqualTo(floor.getBounds());
        assertThat(floor.getCells().get(-32, -1)).isEqualTo(Cell.of(1, Cell.place(1, 0)));
        assertThat(floor.getCells().get(1, 0))
                .isEqualTo(Cell.oriented(Cell.of(1, Cell.place(2, 1)), new Orientation(1, true)));
        assertThat(floor.getCells().get(0, 1)).isEqualTo(Cell.of(2, 7));
    }

    /** The sample's chunks were compressed harder than a save does, so compressing one again would show. */
    @Test
    void anEditRewritesOnlyTheLineOfItsChunk() throws IOException {
        Scene scene = Samples.scene(Samples.sceneText());
        Tilemap floor = TestProject.tilemap(scene, "Floor");
        floor.setCells(floor.getCells()
                .edit()
                .set(-5, -5, Cell.EMPTY)
                .set(0, 1, Cell.of(2, 7))
                .toGrid());

        List<String> before = Samples.sceneText().lines().toList();
        assertThat(Samples.text(scene).lines())
                .hasSameSizeAs(before)
                .filteredOn(line -> !before.contains(line))
                .singleElement()
                .asString()
                .startsWith("          -1 -1 ");
    }

    @Test
    void aByteOrderMarkAndWindowsLineEndsChangeNothing() throws IOException {
        assertThat(Samples.text(Samples.scene("\uFEFF" + Samples.sceneText().replace("\n", "\r\n"))))
                .isEqualTo(Samples.sceneText());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"/><node id=\"x\"/><!--",
                "&amp; &lt; &#0; &x;",
                "]]> <![CDATA[",
                " two\nlines\r\n\tand a tab ",
                "../../up",
                "%s ${x} '",
                "\u6d1e\u7a9f \ud83d\ude00 \u202e\u0085\u2028"
            })
    void aNameStaysText(String name) throws IOException {
        Scene scene = ModelFactory.eINSTANCE.createScene();
        scene.setRoot(Nodes.create(name));

        assertThat(Nodes.subtree(Samples.scene(Samples.text(scene)).getRoot()))
                .extracting(Node::getName)
                .containsExactly(name);
    }

    @Seeded
    void numbersComeBackExactly(Random random) throws IOException {
        Scene scene = Samples.scene(Samples.sceneText());
        scene.getRoot().setX(random.nextDouble(-1e9, 1e9));
        scene.getRoot().setY(Math.scalb(random.nextDouble(), -random.nextInt(200)));

        Node read = Samples.scene(Samples.text(scene)).getRoot();

        assertThat(List.of(read.getX(), read.getY()))
                .containsExactly(scene.getRoot().getX(), scene.getRoot().getY());
    }
}

package org.tilewright.model.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.fixtures.Folders;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.Sprite;
import org.tilewright.model.tree.Nodes;

/** A snapshot reuses the XML of the nodes that have not changed, and must never show an old state. */
class SnapshotTest {
    @TempDir
    Path folder;

    private DocumentResource open() throws IOException {
        return new ProjectFiles(Folders.copy(Samples.FOLDER, folder)).load(Samples.SCENE);
    }

    private static List<Node> nodesOf(DocumentResource file) {
        return Nodes.subtree(((Scene) file.document()).getRoot());
    }

    private static String textOf(Snapshot snapshot) throws IOException {
        return new String(snapshot.bytes(), StandardCharsets.UTF_8);
    }

    @Test
    void afterAnyEditsItIsWhatWritingAfreshGives() throws IOException {
        DocumentResource file = open();
        Random random = new Random(1);
        for (int step = 0; step < 300; step++) {
            List<Node> nodes = nodesOf(file);
            Node node = nodes.get(1 + random.nextInt(nodes.size() - 1));
            Node other = nodes.get(random.nextInt(nodes.size()));
            switch (random.nextInt(6)) {
                case 0 -> node.setX(step);
                case 1 -> node.getTags().add("tag" + step);
                case 2 -> other.getChildren().add(Nodes.create("new", ModelFactory.eINSTANCE.createSprite()));
                case 3 -> Nodes.component(node, Sprite.class).ifPresent(sprite -> sprite.setFrame(random.nextInt(9)));
                case 4 -> {
                    if (!EcoreUtil.isAncestor(node, other) && node.eContainer() != other) {
                        other.getChildren().add(node);
                    }
                }
                default -> {
                    Node parent = (Node) node.eContainer();
                    parent.getChildren().remove(node);
                    Nodes.subtree(node).getLast().setName("changed while out " + step);
                    parent.getChildren().add(node);
                }
            }
            assertThat(textOf(file.snapshot())).as("step " + step).isEqualTo(Samples.text(file.document()));
        }
    }

    @Test
    void laterEditsAndReloadsLeaveItAlone() throws IOException {
        DocumentResource file = open();
        Snapshot before = file.snapshot();
        nodesOf(file).getLast().setName("Renamed");
        assertThat(textOf(file.snapshot())).contains("Renamed");
        assertThat(textOf(before)).isEqualTo(Samples.sceneText());
        file.read();
        assertThat(textOf(file.snapshot())).isEqualTo(Samples.sceneText());
        nodesOf(file).getLast().setName("Again");
        assertThat(textOf(file.snapshot())).contains("Again");
    }

    @Test
    void itsDocumentIsEqualAndSharesTheCells() throws IOException {
        DocumentResource file = open();
        Scene copy = (Scene) file.snapshot().document();
        assertThat(Samples.text(copy)).isEqualTo(Samples.sceneText());
        assertThat(Nodes.layers(copy.getRoot()).getFirst().getCells())
                .isSameAs(Nodes.layers(nodesOf(file).getFirst()).getFirst().getCells());
    }

    @Test
    void anIdThatRepeatsOneInAnUnchangedNodeIsRefused() throws IOException {
        DocumentResource file = open();
        file.write();
        nodesOf(file).getFirst().getChildren().add(Nodes.create("Twin"));
        nodesOf(file).getLast().setId(nodesOf(file).get(1).getId());
        assertThatThrownBy(file::write).hasMessageContaining("is used twice");
    }
}

package org.tilewright.assets;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.fixtures.TestProject;
import org.tilewright.model.Instance;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Node;
import org.tilewright.model.Property;
import org.tilewright.model.Scene;
import org.tilewright.model.Script;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Overrides;
import org.tilewright.model.tree.Placement;
import org.tilewright.model.tree.TypedProperties;

class ScriptParametersTest {
    @TempDir
    Path folder;

    private static Script scriptIn(Scene scene, String path) {
        return Placement.inTreeOrder(Nodes.find(scene.getRoot(), path).orElseThrow()).stream()
                .map(Placement::node)
                .flatMap(node -> Nodes.component(node, Script.class).stream())
                .findFirst()
                .orElseThrow();
    }

    private static Node instanceOf(DocumentResource scene, String name) {
        Instance instance = ModelFactory.eINSTANCE.createInstance();
        instance.setScene(scene.path());
        return Nodes.create(name, instance);
    }

    @Test
    void oneInstanceSetsAParameterThatItsSceneLeavesAtTheDefault() throws IOException {
        TestProject project = new TestProject(folder);
        Node enemy = Nodes.create("Enemy", ModelFactory.eINSTANCE.createScript());
        enemy.getProperties().add(TypedProperties.of("top speed", 1.0));
        DocumentResource prefab = project.addScene("enemy", enemy);
        DocumentResource level = project.addScene("level", instanceOf(prefab, "Fast"), instanceOf(prefab, "Slow"));
        Assets assets = new Assets(project.files());
        assets.expandInstances(level);
        Property speed = TypedProperties.of("top speed", 9.5);
        Overrides.setParameter(scriptIn((Scene) level.document(), "Fast"), speed);
        level.write();

        ProjectFiles files = new ProjectFiles(folder);
        Assets again = new Assets(files);
        again.expandInstances(files.load(level.path()));
        Scene scene = files.load(level.path(), Scene.class);
        Script fast = scriptIn(scene, "Fast");
        assertThat(TypedProperties.text(fast.getProperties(), "top speed")).contains("9.5");
        assertThat(TypedProperties.text(Nodes.of(fast).getProperties(), "top speed"))
                .contains("1");
        assertThat(scriptIn(scene, "Slow").getProperties()).isEmpty();
        assertThat(Overrides.hasParameter(fast, speed)).isTrue();

        Overrides.resetParameter(fast, speed);
        again.expandInstances(files.load(level.path()));
        assertThat(scriptIn(scene, "Fast").getProperties()).isEmpty();
    }
}

package org.tilewright.model.components;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.model.Component;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.NodeRef;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.values.Rgba;
import org.tilewright.model.xml.XmlReader;

/** Components that a plugin declares in XML. */
class DeclarationsTest {
    private static Component declare(String fields) throws ProblemException {
        Declarations declarations = new Declarations("example");
        String xml = "<component name='Trap'>\n" + fields + "</component>";
        declarations.add(XmlReader.read(xml.getBytes(StandardCharsets.UTF_8), Path.of("plugin.xml")));
        return (Component) EcoreUtil.create((EClass) declarations.finish().getEClassifier("Trap"));
    }

    private static Component trap() throws ProblemException {
        return declare("""
                <field name="speed" type="number" default="2.5" min="1" max="9"/>
                <field name="blades" type="integer"/>
                <field name="armed" type="flag" default="true"/>
                <field name="sign" type="text"/>
                <field name="color" type="color"/>
                <field name="kind" type="choice" options="saw, spike" default="spike"/>
                <field name="sound" type="file" extensions="ogg"/>
                <field name="lever" type="node"/>
                """);
    }

    @Test
    void aNewComponentHasItsDefaults() throws ProblemException {
        Fields fields = new Fields(trap());

        assertThat(List.of(fields.number("speed"), fields.integer("blades"), fields.flag("armed"), fields.text("sign")))
                .containsExactly(2.5, 0, true, "");
        assertThat(fields.color("color")).isEqualTo(Rgba.WHITE);
        assertThat(fields.text("kind")).isEqualTo("spike");
        assertThat(fields.file("sound")).isEmpty();
    }

    @Test
    void everyTypeOfValueSurvivesSavingAndLoading(@TempDir Path folder) throws IOException {
        Component trap = trap();
        Scene scene = ModelFactory.eINSTANCE.createScene();
        scene.setRoot(Nodes.create("Room", trap));
        new Fields(trap)
                .set("speed", 4)
                .set("blades", 3)
                .set("armed", false)
                .set("sign", "<Keep \"out\">")
                .set("color", Rgba.parse("#10203040"))
                .set("kind", "saw")
                .set("sound", new AssetPath("saw.ogg"))
                .set("lever", new NodeRef(scene.getRoot().getId()));
        AssetPath path = new AssetPath("room.scene");
        EPackage.Registry.INSTANCE.put(
                Components.namespaceOf("example"), trap.eClass().getEPackage());
        try {
            new ProjectFiles(folder).detached(path, scene).write();
            Node root = new ProjectFiles(folder).load(path, Scene.class).getRoot();
            Component read = root.getComponents().getFirst();

            assertThat(Components.is(read, "example", "Trap")).isTrue();
            assertThat(EcoreUtil.equals(read, trap)).isTrue();
            assertThat(new Fields(read).node("lever")).containsSame(root);
            assertThat(new Fields(Components.create("example", "Trap")).number("speed"))
                    .isEqualTo(2.5);
        } finally {
            EPackage.Registry.INSTANCE.remove(Components.namespaceOf("example"));
        }
    }

    @Test
    void aWrongNameOrTypeInCodeIsNamed() throws ProblemException {
        Fields fields = new Fields(trap());

        assertThatThrownBy(() -> fields.number("sped")).hasMessageContaining("no field sped; it has speed, blades");
        assertThatThrownBy(() -> fields.flag("speed")).hasMessage("Trap.speed holds no Boolean");
        assertThatThrownBy(() -> fields.set("blades", "two")).hasMessage("Trap.blades holds no String");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <field name="a" type="float"/>                              | not "float"
            <field name="My speed" type="number"/>                      | must start with a small letter
            <field name="xmlns" type="text"/>                           | not start with xml
            <field name="a" type="number" default="fast"/>              | fast
            <field name="a" type="number" min="1"/>                     | beyond its min
            <field name="a" type="choice" options="x" default="y"/>     | default
            <field name="a" type="choice" options=" "/>                 | at least one
            <field name="a" type="file"/>                               | extensions
            <field name="a" type="flag" default="maybe"/>               | maybe
            <field name="a" type="text"/><field name="a" type="flag"/>  | two fields named a
            <value name="a"/>                                           | not <value>
            """)
    void aWrongDeclarationIsRefusedAtItsLine(String fields, String message) {
        assertThatThrownBy(() -> declare(fields))
                .isInstanceOf(ProblemException.class)
                .hasMessageStartingWith("plugin.xml:2: ")
                .hasMessageContaining(message);
    }
}

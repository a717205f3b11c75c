package org.tilewright.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import javax.swing.text.View;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.EcoreFactory;
import org.junit.jupiter.api.Test;
import org.tilewright.model.Component;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Node;
import org.tilewright.model.grid.Box;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.Problem;
import org.tilewright.model.values.Rgba;

/** Components that plugins draw. */
class PluginPainterTest extends Rendering {
    private static final View VIEW = new View(0, 0, 1, 4, 2);

    private final EPackage gauges = EcoreFactory.eINSTANCE.createEPackage();
    private final EClass gauge = type("Gauge", ModelPackage.Literals.COMPONENT);

    private EClass type(String name, EClass parent) {
        EClass type = EcoreFactory.eINSTANCE.createEClass();
        type.setName(name);
        type.getESuperTypes().add(parent);
        gauges.setNsURI("urn:example:gauges");
        gauges.getEClassifiers().add(type);
        return type;
    }

    private static Node node(String name, EClass type) {
        return Nodes.create(name, new Component() {
            @Override
            protected EClass eStaticClass() {
                return type;
            }
        });
    }

    @Test
    void aPainterDrawsItsClassAndSubclassesWithTheNodesPlaceAndTint() {
        Node node = node("Dial", type("Dial", gauge));
        node.setX(1);
        node.setTint(Rgba.ofArgb(0xFFFF80FF));

        assertThat(draw(node, VIEW).argb()).containsExactly(0, 0xFF008000, 0, 0, 0, 0xFF0000FF, 0, 0);
        assertThat(SceneBounds.of(node, assets)).isEqualTo(new Box(1, -2, 3, 0));
        assertThat(VIEW.draw(renderer, node, new DrawOptions(part -> 1, Map.of(), 0, Box.NONE))
                        .at(2, 1))
                .isEqualTo(0xFFFF0000);
    }

    @Test
    void aPainterThatThrowsOrIsMissingIsNamedAndTheFrameGoesOn() {
        Node root = Nodes.create("Root");
        root.getChildren()
                .addAll(List.of(
                        node("Lost", type("Lost", ModelPackage.Literals.COMPONENT)),
                        node("Faulty", type("Needle", gauge)),
                        node("Sound", gauge)));

        assertThat(draw(root, VIEW).at(0, 0)).isEqualTo(0xFF00FF00);
        assertThat(assets.problems())
                .extracting(Problem::message)
                .satisfiesExactlyInAnyOrder(
                        message -> assertThat(message).contains("Gauge", "org.tilewright.render", "out of ink"),
                        message -> assertThat(message).contains("Lost", "NoSuchPainter"));
    }
}

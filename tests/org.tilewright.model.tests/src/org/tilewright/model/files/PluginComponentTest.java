package org.tilewright.model.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.EcoreFactory;
import org.eclipse.emf.ecore.EcorePackage;
import org.eclipse.emf.ecore.impl.EFactoryImpl;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.tilewright.model.Component;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.OpaqueComponent;
import org.tilewright.model.Scene;
import org.tilewright.model.tree.Nodes;

/** Components from plugins, whether or not the plugin is installed. */
class PluginComponentTest {
    private static final String URI = "urn:example:wind";

    private final EClass fan = EcoreFactory.eINSTANCE.createEClass();
    private final EAttribute speed = EcoreFactory.eINSTANCE.createEAttribute();

    /** Stands for the class that a plugin generates. */
    private static final class DynamicComponent extends Component {
        DynamicComponent(EClass type) {
            eSetClass(type);
        }
    }

    @BeforeEach
    void install() {
        speed.setName("speed");
        speed.setEType(EcorePackage.Literals.EDOUBLE);
        fan.setName("Fan");
        fan.getESuperTypes().add(ModelPackage.Literals.COMPONENT);
        fan.getEStructuralFeatures().add(speed);
        EPackage wind = EcoreFactory.eINSTANCE.createEPackage();
        wind.setNsURI(URI);
        wind.getEClassifiers().add(fan);
        wind.setEFactoryInstance(new EFactoryImpl() {
            @Override
            public EObject create(EClass type) {
                return new DynamicComponent(type);
            }
        });
        EPackage.Registry.INSTANCE.put(URI, wind);
    }

    @AfterEach
    void uninstall() {
        EPackage.Registry.INSTANCE.remove(URI);
    }

    private String sceneWithFan() throws IOException {
        Component component = (Component) EcoreUtil.create(fan);
        component.eSet(speed, 2.5);
        Scene scene = ModelFactory.eINSTANCE.createScene();
        scene.setRoot(Nodes.create("Room", component));
        return Samples.text(scene);
    }

    @Test
    void anInstalledPluginsComponentLoadsAsItsOwnClass() throws IOException {
        String text = sceneWithFan();
        Component read = Samples.scene(text).getRoot().getComponents().getFirst();

        assertThat(text).contains("<fan xmlns=\"urn:example:wind\" speed=\"2.5\"/>");
        assertThat(read.eClass()).isSameAs(fan);
        assertThat(read.eGet(speed)).isEqualTo(2.5);
    }

    @Test
    void aComponentSurvivesASaveWithoutItsPlugin() throws IOException {
        String text = sceneWithFan();
        uninstall();
        Scene scene = Samples.scene(text);

        assertThat(scene.getRoot().getComponents()).singleElement().isInstanceOf(OpaqueComponent.class);
        assertThat(Samples.text(scene)).isEqualTo(text);
    }

    @Test
    void anUnknownComponentSurvivesCopying() throws IOException {
        assertThat(Samples.text(EcoreUtil.copy(Samples.scene(Samples.sceneText()))))
                .isEqualTo(Samples.sceneText());
    }
}

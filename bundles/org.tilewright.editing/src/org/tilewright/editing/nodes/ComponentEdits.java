package org.tilewright.editing.nodes;

import java.util.List;
import java.util.Set;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.editing.OpenProject;
import org.tilewright.editing.Templates;
import org.tilewright.model.Component;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.ModelPackage.Literals;
import org.tilewright.model.Node;
import org.tilewright.model.RigidBody;
import org.tilewright.model.components.Components;
import org.tilewright.model.tree.Nodes;

/** Adds components to nodes, ours and plugins' alike, and takes them away. */
public record ComponentEdits(OpenProject project) {
    /** These come with a file, and make their node's children. */
    private static final Set<EClass> FROM_FILES =
            Set.of(Literals.INSTANCE, Literals.ASEPRITE_SOURCE, Literals.ASEPRITE_LAYER);

    /** The kinds that some of the nodes lack. Nothing can be added inside an instance. */
    public static List<EClass> kindsFor(List<Node> nodes) {
        return Components.all().stream()
                .filter(type ->
                        !FROM_FILES.contains(type) && !lacking(nodes, type).isEmpty())
                .toList();
    }

    private static List<Node> lacking(List<Node> nodes, EClass type) {
        return nodes.stream()
                .filter(node -> !Nodes.isInstanced(node)
                        && node.getComponents().stream().noneMatch(type::isInstance))
                .toList();
    }

    public void add(List<Node> nodes, EClass type) {
        project.history()
                .edit(
                        "Add Component",
                        () -> lacking(nodes, type).forEach(node -> {
                            Component made =
                                    type == Literals.TILEMAP ? Templates.layer() : (Component) EcoreUtil.create(type);
                            node.getComponents().add(made);
                            if (made instanceof RigidBody body) {
                                BodyShapes.fit(body, project.assets());
                            }
                            if (node.getMaterial() == null && NodeKind.of(node).hasMaterial()) {
                                node.setMaterial(ModelFactory.eINSTANCE.createMaterial());
                            }
                        }));
    }

    public static boolean isRemovable(Component component) {
        return !Nodes.isInstanced(component) && !FROM_FILES.contains(component.eClass());
    }

    public void remove(List<Component> components) {
        project.history()
                .edit(
                        "Remove Component",
                        () -> components.stream()
                                .filter(ComponentEdits::isRemovable)
                                .forEach(EcoreUtil::remove));
    }
}

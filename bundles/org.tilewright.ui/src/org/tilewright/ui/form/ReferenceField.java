package org.tilewright.ui.form;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.tilewright.editing.OpenProject;
import org.tilewright.editing.nodes.NodeKind;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.FileNames;
import org.tilewright.model.values.NodeRef;
import org.tilewright.model.values.ProblemException;
import org.tilewright.ui.Imports;
import org.tilewright.ui.Messages;
import org.tilewright.ui.Studio;
import org.tilewright.ui.widgets.Chooser;
import org.tilewright.ui.widgets.FileDrops;
import org.tilewright.ui.widgets.Icons;

/** Edits a reference to a file or a node: chosen from a list, or for a file dropped on the field. */
final class ReferenceField extends Field {
    private final Button button;

    ReferenceField(Composite parent, Studio studio, Binding binding) {
        super(studio, binding);
        button = new Button(parent, SWT.PUSH | SWT.LEFT);
        button.addListener(
                SWT.Selection, event -> studio.project().flatMap(this::choose).ifPresent(this::set));
        if (isAsset()) {
            FileDrops.accept(button, (files, at) -> studio.attempt(() -> drop(files.getFirst())));
        }
    }

    private boolean isAsset() {
        return binding().attribute().getEType() == ModelPackage.Literals.ASSET_PATH;
    }

    private List<String> extensions() {
        return Chooser.extensionsOf(binding().attribute());
    }

    private List<Node> nodes() {
        return EcoreUtil.getRootContainer(binding().owners().getFirst()) instanceof Scene scene
                ? Nodes.subtree(scene.getRoot())
                : List.of();
    }

    private Optional<?> choose(OpenProject project) {
        String title = "Choose " + binding().label();
        return isAsset()
                ? Chooser.asset(button.getShell(), title, project.files(), extensions())
                : Chooser.choose(button.getShell(), title, nodes(), Nodes::pathOf, node -> Icons.of(NodeKind.of(node)))
                        .map(node -> new NodeRef(node.getId()));
    }

    private void drop(Path file) throws ProblemException {
        if (!extensions().isEmpty() && !extensions().contains(FileNames.extension(file))) {
            throw new ProblemException(
                    file, 0, binding().label() + " takes a file that ends in ." + String.join(", .", extensions()));
        }
        set(Imports.bringIn(studio().project().orElseThrow(), file));
    }

    @Override
    Control control() {
        return button;
    }

    @Override
    void refresh() {
        Optional<Object> value = binding().value();
        String name = binding().isMixed() ? MIXED : value.map(this::nameOf).orElse("None");
        button.setText(Messages.literal(name));
        button.setToolTipText(Messages.literal(
                isAsset() ? value.map(Object::toString).orElse("Choose a file, or drop one here") : "Choose a node"));
    }

    private String nameOf(Object value) {
        return value instanceof AssetPath path
                ? path.fileName()
                : nodes().stream()
                        .filter(node -> value.equals(new NodeRef(node.getId())))
                        .map(Node::getName)
                        .findFirst()
                        .orElse("A deleted node");
    }
}

package org.tilewright.assets;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.model.Instance;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.tree.Expansion;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Overrides;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Problem;

/** Keeps the copies that a scene's instances show in step with their scenes and their overrides. */
final class Prefabs {
    /** Instances of instances multiply, so a few small files could otherwise fill the memory. */
    static final int MAX_NODES = 1_000_000;

    private static final int MAX_DEPTH = 32;

    private final ProjectFiles files;
    private final Function<AssetPath, Optional<Scene>> scenes;
    private final BiConsumer<AssetPath, Problem> report;

    /** Gives a copy the nodes that it takes from live files, which overrides may name. */
    private final Consumer<Node> filler;
    /** A new object for each state of each scene. */
    private final Map<AssetPath, Object> versions = new HashMap<>();

    private int nodesSeen;

    Prefabs(
            ProjectFiles files,
            Function<AssetPath, Optional<Scene>> scenes,
            Consumer<Node> filler,
            BiConsumer<AssetPath, Problem> report) {
        this.filler = filler;
        this.files = files;
        this.scenes = scenes;
        this.report = report;
    }

    void forget(AssetPath scene) {
        versions.remove(scene);
    }

    void expand(DocumentResource resource) {
        if (resource.document() instanceof Scene scene) {
            expand(scene.getRoot(), resource.path());
        }
    }

    void expand(Node root, AssetPath scene) {
        nodesSeen = 0;
        expand(root, List.of(scene));
    }

    private void expand(Node root, List<AssetPath> within) {
        for (Node node : Nodes.subtree(root)) {
            nodesSeen++;
            Optional<Instance> instance = Nodes.component(node, Instance.class);
            if (instance.isPresent()) {
                expand(instance.get(), within);
            }
        }
    }

    private void expand(Instance instance, List<AssetPath> within) {
        Overrides.withdraw(instance);
        AssetPath path = instance.getScene();
        Optional<Scene> source = path != null && allowed(path, within) ? scenes.apply(path) : Optional.empty();
        if (path == null || source.isEmpty()) {
            Expansion.drop(instance);
            return;
        }
        Object version = versions.computeIfAbsent(path, key -> new Object());
        Expansion expansion = Expansion.of(instance)
                .filter(known -> known.sourceVersion() == version)
                .orElseGet(() -> new Expansion(instance, EcoreUtil.copy(source.get()), version));
        expand(expansion.root(), Stream.concat(within.stream(), Stream.of(path)).toList());
        if (!instance.getOverrides().isEmpty()) {
            filler.accept(expansion.root());
        }
        Overrides.apply(instance);
    }

    private boolean allowed(AssetPath path, List<AssetPath> within) {
        boolean circular = within.contains(path);
        if (circular || within.size() > MAX_DEPTH || nodesSeen > MAX_NODES) {
            String why = circular
                    ? "that would put the scene inside itself"
                    : "instances are limited to " + MAX_DEPTH + " deep and " + MAX_NODES + " nodes in all";
            AssetPath holder = within.getLast();
            report.accept(
                    holder, new Problem(files.fileOf(holder), 0, "its instance of " + path + " is not shown: " + why));
            return false;
        }
        return true;
    }
}

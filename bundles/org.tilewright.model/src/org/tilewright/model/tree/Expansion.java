package org.tilewright.model.tree;

import java.util.Optional;
import org.eclipse.emf.common.notify.Adapter;
import org.eclipse.emf.common.notify.impl.AdapterImpl;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.model.Instance;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;

/**
 * The private copy of another scene's nodes that an {@link Instance} shows. It hangs on both as an adapter, so it is
 * never saved, copied or undone.
 */
public final class Expansion extends AdapterImpl {
    private final Instance instance;
    private final Scene copy;
    private final Object sourceVersion;

    /** Replaces any that the instance had. The version says what state of the source this is a copy of. */
    public Expansion(Instance instance, Scene copy, Object sourceVersion) {
        this.instance = instance;
        this.copy = copy;
        this.sourceVersion = sourceVersion;
        drop(instance);
        instance.eAdapters().add(this);
        copy.eAdapters().add(this);
    }

    /** The expansion of an instance, or the one that a scene is the copy in. */
    public static Optional<Expansion> of(EObject instanceOrCopy) {
        for (Adapter adapter : instanceOrCopy.eAdapters()) {
            if (adapter instanceof Expansion found) {
                return Optional.of(found);
            }
        }
        return Optional.empty();
    }

    /** The innermost expansion that an object is part of. */
    public static Optional<Expansion> around(EObject object) {
        return EcoreUtil.getRootContainer(object) instanceof Scene scene ? of(scene) : Optional.empty();
    }

    public static void drop(Instance instance) {
        of(instance).ifPresent(old -> {
            instance.eAdapters().remove(old);
            old.copy.eAdapters().remove(old);
        });
    }

    public Instance instance() {
        return instance;
    }

    public Node root() {
        return copy.getRoot();
    }

    public Object sourceVersion() {
        return sourceVersion;
    }
}

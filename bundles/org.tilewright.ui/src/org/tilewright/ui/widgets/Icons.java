package org.tilewright.ui.widgets;

import java.util.Locale;
import java.util.function.Supplier;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.ImageRegistry;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.graphics.Image;
import org.osgi.framework.FrameworkUtil;
import org.tilewright.assets.ImageFiles;
import org.tilewright.editing.nodes.NodeKind;
import org.tilewright.format.Importers;
import org.tilewright.lua.project.LuaProject;
import org.tilewright.model.files.FileKind;

/** The product's icons, by the name of their file. */
public final class Icons {
    private Icons() {}

    public static ImageDescriptor descriptor(String name) {
        return ImageDescriptor.createFromURL(
                FrameworkUtil.getBundle(Icons.class).getEntry("icons/" + name + ".svg"));
    }

    /** Shared, and never to be disposed. */
    public static Image get(String name) {
        return shared(name, () -> descriptor(name));
    }

    /** At the size of a thumbnail. */
    public static Image large(String name) {
        return shared(
                name + " large",
                () -> ImageDescriptor.createFromImageDataProvider(
                        zoom -> descriptor(name).getImageData(zoom * Thumbnails.SIDE / 16)));
    }

    private static Image shared(String name, Supplier<ImageDescriptor> source) {
        ImageRegistry registry = JFaceResources.getImageRegistry();
        String key = "org.tilewright " + name;
        if (registry.getDescriptor(key) == null) {
            registry.put(key, source.get());
        }
        return registry.get(key);
    }

    public static Image of(NodeKind kind) {
        return get(
                switch (kind) {
                    case GROUP -> "node";
                    case RECTANGLE -> "marker";
                    default -> kind.name().toLowerCase(Locale.ROOT).replace('_', '-');
                });
    }

    /** The icon for a kind of component. */
    public static Image of(EClass type) {
        String name = switch (type.getName()) {
            case "Label" -> "text";
            case "RigidBody" -> "body";
            default -> type.getName().replaceAll("\\B(?=[A-Z])", "-").toLowerCase(Locale.ROOT);
        };
        return get(
                FrameworkUtil.getBundle(Icons.class).getEntry("icons/" + name + ".svg") == null ? "component" : name);
    }

    /** The name of the icon for a kind of file. */
    public static String nameFor(String fileName) {
        if (LuaProject.isScript(fileName)) {
            return "script";
        }
        return FileKind.ofName(fileName)
                .map(kind -> kind.name().toLowerCase(Locale.ROOT))
                .orElse(
                        ImageFiles.isImage(fileName)
                                ? "image"
                                : Importers.forFile(fileName).isPresent() ? "map" : "file");
    }
}

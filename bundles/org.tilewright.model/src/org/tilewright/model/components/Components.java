package org.tilewright.model.components;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExtensionRegistry;
import org.eclipse.core.runtime.RegistryFactory;
import org.eclipse.emf.common.util.WrappedException;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.model.Component;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlContent;
import org.tilewright.model.xml.XmlElement;

/** Finds the kinds of component: ours, and those of the {@code org.tilewright.model.components} extension point. */
public final class Components {
    /** The extension point that declares them. */
    public static final String POINT = "org.tilewright.model.components";

    private Components() {}

    /** Read on first use. A declaration at fault is named on standard error, and its components stay opaque. */
    private static final class Declared {
        private static final Map<String, EPackage> PACKAGES = read();

        private static Map<String, EPackage> read() {
            IExtensionRegistry registry = RegistryFactory.getRegistry();
            Map<String, Declarations> byPlugin = new TreeMap<>();
            for (IConfigurationElement element :
                    registry == null ? new IConfigurationElement[0] : registry.getConfigurationElementsFor(POINT)) {
                String plugin = element.getContributor().getName();
                try {
                    byPlugin.computeIfAbsent(plugin, Declarations::new).add(xmlOf(element));
                } catch (ProblemException e) {
                    System.err.println("A component of " + plugin + " is left out: "
                            + e.problem().message());
                }
            }
            return byPlugin.values().stream()
                    .map(Declarations::finish)
                    .collect(Collectors.toMap(EPackage::getNsURI, each -> each));
        }

        private static XmlElement xmlOf(IConfigurationElement element) {
            return new XmlElement(
                    element.getName(),
                    Stream.of(element.getAttributeNames())
                            .map(name -> new XmlElement.Attribute(name, element.getAttribute(name)))
                            .toList(),
                    Stream.of(element.getChildren())
                            .<XmlContent>map(Declared::xmlOf)
                            .toList(),
                    Path.of("plugin.xml"),
                    0);
        }
    }

    /** What files have as the {@code xmlns} of a plugin's components. */
    public static String namespaceOf(String plugin) {
        return "urn:plugin:" + plugin;
    }

    /** The package of a namespace, if its plugin is installed. Nothing is ever fetched. */
    public static Optional<EPackage> packageOf(String namespace) {
        try {
            return Optional.ofNullable(Declared.PACKAGES.get(namespace))
                    .or(() -> Optional.ofNullable(EPackage.Registry.INSTANCE.getEPackage(namespace)));
        } catch (WrappedException brokenPlugin) {
            return Optional.empty();
        }
    }

    /** Every kind that a node can be given, by name. */
    public static List<EClass> all() {
        return Stream.concat(
                        Declared.PACKAGES.keySet().stream(), List.copyOf(EPackage.Registry.INSTANCE.keySet()).stream())
                .flatMap(namespace -> packageOf(namespace).stream())
                .flatMap(owner -> owner.getEClassifiers().stream())
                .flatMap(each -> each instanceof EClass type ? Stream.of(type) : Stream.<EClass>empty())
                .filter(type -> ModelPackage.Literals.COMPONENT.isSuperTypeOf(type)
                        && !type.isAbstract()
                        && type != ModelPackage.Literals.OPAQUE_COMPONENT)
                .distinct()
                .sorted(Comparator.comparing(EClass::getName))
                .toList();
    }

    /** Whether a painter, a behaviour or a section is for a kind. Without a package, it means its own plugin's. */
    public static boolean isFor(IConfigurationElement extension, EClass type) {
        String namespace = Objects.requireNonNullElse(
                extension.getAttribute("package"),
                namespaceOf(extension.getContributor().getName()));
        return type.getName().equals(extension.getAttribute("component"))
                && namespace.equals(type.getEPackage().getNsURI());
    }

    /**
     * Makes a component that a plugin declares, with its defaults.
     *
     * @throws IllegalArgumentException if there is no such kind
     */
    public static Component create(String plugin, String name) {
        return packageOf(namespaceOf(plugin))
                .flatMap(owner -> Optional.ofNullable(owner.getEClassifier(name)))
                .flatMap(found -> found instanceof EClass type ? Optional.of(type) : Optional.<EClass>empty())
                .map(type -> (Component) EcoreUtil.create(type))
                .orElseThrow(() -> new IllegalArgumentException(plugin + " declares no component " + name));
    }

    /** Whether a component is of a kind that a plugin declares. */
    public static boolean is(Component component, String plugin, String name) {
        EClass type = component.eClass();
        return type.getName().equals(name)
                && namespaceOf(plugin).equals(type.getEPackage().getNsURI());
    }
}

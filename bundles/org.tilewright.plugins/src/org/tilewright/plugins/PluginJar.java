package org.tilewright.plugins;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import org.eclipse.core.runtime.IExtensionPoint;
import org.eclipse.core.runtime.IExtensionRegistry;
import org.eclipse.core.runtime.RegistryFactory;
import org.eclipse.osgi.container.ModuleRevisionBuilder;
import org.eclipse.osgi.container.builders.OSGiManifestBuilderFactory;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.tilewright.model.components.Components;
import org.tilewright.model.components.Declarations;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlElement;
import org.tilewright.model.xml.XmlReader;

/** A plugin's file, read and found to be well formed. None of its code is run. */
record PluginJar(Path file, Map<String, String> headers, ModuleRevisionBuilder revision) {
    static final String EXTENSIONS = "plugin.xml";
    private static final String OURS = "org.tilewright.";

    /** @param shownAs the folder that messages place its plugin.xml and manifest in */
    static PluginJar read(Path file, Path shownAs) throws ProblemException {
        try (JarFile jar = new JarFile(file.toFile())) {
            Map<String, String> headers = headersOf(Objects.requireNonNullElseGet(jar.getManifest(), Manifest::new));
            if (!idOf(headers).matches("[\\w.-]+")) {
                throw new ProblemException(
                        shownAs, 0, "this is not a plugin: its manifest has no valid Bundle-SymbolicName");
            }
            PluginJar plugin = new PluginJar(file, headers, OSGiManifestBuilderFactory.createBuilder(headers));
            ZipEntry extensions = jar.getEntry(EXTENSIONS);
            if (extensions != null) {
                try (InputStream in = jar.getInputStream(extensions)) {
                    plugin.check(XmlReader.read(in.readAllBytes(), shownAs.resolve(EXTENSIONS)), jar);
                }
            }
            return plugin;
        } catch (ProblemException e) {
            throw e;
        } catch (ZipException e) {
            throw new ProblemException(shownAs, 0, "this is not a plugin: it is not a jar, or is damaged");
        } catch (IOException e) {
            throw new ProblemException(shownAs, e);
        } catch (BundleException | IllegalArgumentException e) {
            throw new ProblemException(shownAs, 0, "its manifest is wrong: " + e.getMessage());
        }
    }

    static Map<String, String> headersOf(Manifest manifest) {
        Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        manifest.getMainAttributes().forEach((key, value) -> headers.put(key.toString(), String.valueOf(value)));
        return headers;
    }

    static String idOf(Map<String, String> headers) {
        return headers.getOrDefault(Constants.BUNDLE_SYMBOLICNAME, "")
                .replaceFirst(";.*", "")
                .strip();
    }

    String id() {
        return idOf(headers);
    }

    /** Finds the mistakes for which the extension registry would ignore a contribution without a word. */
    private void check(XmlElement root, JarFile jar) throws ProblemException {
        if (!headers.getOrDefault(Constants.BUNDLE_SYMBOLICNAME, "").matches(".*singleton\\s*:?=\\s*\"?true.*")) {
            throw root.problem("a plugin with extensions needs ;singleton:=true after its Bundle-SymbolicName");
        }
        Declarations components = new Declarations(id());
        for (XmlElement extension : root.children("extension")) {
            String point = extension.required("point");
            checkExists(point, extension);
            for (XmlElement element : point.startsWith(OURS) ? extension.children() : List.<XmlElement>of()) {
                if (point.equals(Components.POINT)) {
                    components.add(element);
                } else {
                    checkClass(element, jar);
                }
                if (element.attribute("package").isEmpty()
                        && element.attribute("component")
                                .filter(name -> !declares(root, name))
                                .isPresent()) {
                    throw element.problem("this plugin declares no component " + element.required("component")
                            + "; one from elsewhere needs its package");
                }
            }
        }
    }

    private static boolean declares(XmlElement root, String component) {
        return root.children("extension").stream()
                .flatMap(extension -> extension.children("component").stream())
                .anyMatch(each -> each.attribute("name", "").equals(component));
    }

    /** A command's registry lacks the IDE's points, so those are taken on trust. */
    private static void checkExists(String point, XmlElement extension) throws ProblemException {
        IExtensionRegistry registry = RegistryFactory.getRegistry();
        if (point.startsWith(OURS) && !point.startsWith(OURS + "ui.") && registry.getExtensionPoint(point) == null) {
            throw extension.problem("there is no extension point " + point + "; there are "
                    + Stream.of(registry.getExtensionPoints())
                            .map(IExtensionPoint::getUniqueIdentifier)
                            .filter(id -> id.startsWith(OURS))
                            .sorted()
                            .collect(Collectors.joining(", ")));
        }
    }

    private void checkClass(XmlElement element, JarFile jar) throws ProblemException {
        String name = element.required("class").replaceFirst(":.*", "");
        // One in a package of which the jar has nothing may come from a library or from another plugin.
        String entry = name.replace('.', '/') + ".class";
        String folder = entry.substring(0, entry.lastIndexOf('/') + 1);
        if (jar.getEntry(entry) == null
                && jar.stream().anyMatch(each -> each.getName().startsWith(folder))) {
            throw element.problem("this plugin has no class " + name);
        }
    }
}

package org.tilewright.plugins;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.osgi.framework.BundleException;
import org.tilewright.model.files.AtomicFiles;
import org.tilewright.model.values.FileNames;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlReader;

/** Compiles a plugin project against the installed product and packs it, with Java's own compiler and no network. */
public final class PluginBuild {
    /** Packed as they are, along with whatever in src is not Java. */
    private static final List<String> PACKED =
            List.of(PluginJar.EXTENSIONS, "META-INF", "OSGI-INF", "icons", "lib", "schema", "LICENSE");

    private PluginBuild() {}

    /**
     * Gives the jar, in the project's build folder. A build that fails leaves the last one as it was.
     *
     * @param messages takes the compiler's
     */
    public static Path run(Path project, PluginFolder plugins, PrintWriter messages) throws ProblemException {
        Path file = project.resolve(JarFile.MANIFEST_NAME);
        if (!Files.isRegularFile(file)) {
            throw new ProblemException(project, 0, "this is not a plugin project: it has no " + JarFile.MANIFEST_NAME);
        }
        try {
            Manifest manifest = manifestOf(file);
            Path scratch = Files.createTempDirectory("tilewright-plugin");
            try {
                Path classes = Files.createDirectory(scratch.resolve("classes"));
                compile(project, BuildPath.of(project, PluginJar.headersOf(manifest), plugins), classes, messages);
                Path draft = scratch.resolve("plugin.jar");
                pack(project, manifest, classes, draft);
                Path jar = project.resolve("build")
                        .resolve(PluginJar.read(draft, project).id() + ".jar");
                AtomicFiles.replace(jar, out -> Files.copy(draft, out));
                return jar;
            } finally {
                try (Stream<Path> all = Files.walk(scratch)) {
                    all.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
                }
            }
        } catch (ProblemException e) {
            throw e;
        } catch (BundleException e) {
            throw new ProblemException(file, 0, String.valueOf(e.getMessage()));
        } catch (IOException e) {
            throw new ProblemException(project, e);
        }
    }

    /** Java's reader drops a last line without its end, and any after a blank one. */
    private static Manifest manifestOf(Path file) throws ProblemException {
        String text = textOf(file)
                .lines()
                .filter(line -> !line.isBlank())
                .map(line -> line.stripTrailing().replaceFirst("^\t", " ") + "\n")
                .collect(Collectors.joining());
        try {
            Manifest manifest = new Manifest(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
            manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
            return manifest;
        } catch (IOException e) {
            throw new ProblemException(
                    file, 0, e.getMessage() + "; a line is \"Name: value\", or goes on from the last after a space");
        }
    }

    private static void compile(Path project, List<Path> path, Path classes, PrintWriter messages) throws IOException {
        List<JavaFileObject> sources = new ArrayList<>();
        for (Path file : filesIn(project.resolve("src"))) {
            if (isJava(file)) {
                sources.add(new Source(file, textOf(file)));
            }
        }
        if (sources.isEmpty()) {
            return;
        }
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        if (javac == null) {
            throw new ProblemException(
                    Path.of(System.getProperty("java.home")),
                    0,
                    "this Java has no compiler; set TILEWRIGHT_JAVA_HOME to a JDK 21 or newer");
        }
        try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, null)) {
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, path);
            files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
            List<String> options = List.of("--release", "21", "-g", "-proc:none", "-implicit:none");
            if (!javac.getTask(messages, files, null, options, null, sources).call()) {
                throw new ProblemException(project, 0, "not built, since its Java does not compile");
            }
        }
    }

    /** Without the byte order mark, which neither the compiler nor the manifest's reader accepts. */
    private static String textOf(Path file) throws ProblemException {
        return new String(XmlReader.bytesOf(file), StandardCharsets.UTF_8).replaceFirst("^\ufeff", "");
    }

    private static final class Source extends SimpleJavaFileObject {
        private final String name;
        private final String text;

        Source(Path file, String text) {
            super(file.toUri(), Kind.SOURCE);
            name = file.toString();
            this.text = text;
        }

        @Override
        public String getName() {
            return name;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }
    }

    private static void pack(Path project, Manifest manifest, Path classes, Path jar) throws IOException {
        Map<String, Path> entries = new TreeMap<>();
        Path sources = project.resolve("src");
        filesIn(sources).stream()
                .filter(file -> !isJava(file))
                .forEach(file -> entries.put(nameIn(sources, file), file));
        filesIn(classes).forEach(file -> entries.put(nameIn(classes, file), file));
        for (String name : PACKED) {
            filesIn(project.resolve(name)).forEach(file -> entries.put(nameIn(project, file), file));
        }
        entries.remove(JarFile.MANIFEST_NAME);
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest)) {
            for (Map.Entry<String, Path> entry : entries.entrySet()) {
                out.putNextEntry(new ZipEntry(entry.getKey()));
                Files.copy(entry.getValue(), out);
            }
        }
    }

    private static boolean isJava(Path file) {
        return FileNames.extension(file).equals("java");
    }

    private static String nameIn(Path folder, Path file) {
        return folder.relativize(file).toString().replace(File.separatorChar, '/');
    }

    private static List<Path> filesIn(Path place) throws IOException {
        if (!Files.exists(place)) {
            return List.of();
        }
        try (Stream<Path> all = Files.walk(place, FileVisitOption.FOLLOW_LINKS)) {
            return all.filter(file -> Files.isRegularFile(file)
                            && !String.valueOf(file.getFileName()).startsWith("."))
                    .sorted()
                    .toList();
        }
    }
}

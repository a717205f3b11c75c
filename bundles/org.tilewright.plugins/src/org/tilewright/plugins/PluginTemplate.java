package org.tilewright.plugins;

import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.tilewright.model.files.AtomicFiles;
import org.tilewright.model.values.ProblemException;

/** Writes a new plugin project: one component, with its behaviour and its painter. */
public final class PluginTemplate {
    private static final Set<String> KEYWORDS =
            Set.of(("abstract assert boolean break byte case catch char class const continue default do double else "
                            + "enum extends false final finally float for goto if implements import instanceof int "
                            + "interface long native new null package private protected public return short "
                            + "static strictfp super switch synchronized this throw throws transient "
                            + "true try void volatile while")
                    .split(" "));

    private PluginTemplate() {}

    /** Whether an id will do as a Java package too. */
    public static boolean isId(String id) {
        return id.matches("[a-z][a-z0-9_]*(\\.[a-z][a-z0-9_]*)*")
                && Stream.of(id.split("\\.")).noneMatch(KEYWORDS::contains)
                && !id.matches("(java|org\\.tilewright|org\\.eclipse)(\\..*)?");
    }

    /** The id that a folder's name suggests. */
    public static String idFor(Path folder) {
        String name = Normalizer.normalize(
                        String.valueOf(folder.toAbsolutePath().normalize().getFileName()), Normalizer.Form.NFD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9.]", "");
        return isId(name) ? name : "plugin" + name.replace(".", "");
    }

    /** The folder must be new or empty, but for hidden files such as git's. */
    public static void create(Path folder, String id) throws ProblemException {
        String[] present = folder.toFile().list((in, name) -> !name.startsWith("."));
        if (present == null ? Files.exists(folder) : present.length > 0) {
            throw new ProblemException(folder, 0, "there is something here already; name a new or empty folder");
        }
        String sources = "src/" + id.replace('.', '/') + "/";
        for (String name : List.of(
                JarFile.MANIFEST_NAME,
                PluginJar.EXTENSIONS,
                sources + "SpinnerBehaviour.java",
                sources + "SpinnerPainter.java",
                ".gitignore")) {
            Path file = folder.resolve(name);
            String template = "template/" + String.valueOf(file.getFileName()).replaceFirst("^\\.", "") + ".txt";
            if (!Files.exists(file)) {
                AtomicFiles.create(file, out -> {
                    try (InputStream in = Objects.requireNonNull(PluginTemplate.class.getResourceAsStream(template))) {
                        out.write(new String(in.readAllBytes(), StandardCharsets.UTF_8)
                                .replace("${id}", id)
                                .getBytes(StandardCharsets.UTF_8));
                    }
                });
            }
        }
    }
}

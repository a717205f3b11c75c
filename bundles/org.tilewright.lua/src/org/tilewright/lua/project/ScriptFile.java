package org.tilewright.lua.project;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.eclipse.jdt.annotation.Nullable;
import org.tilewright.lua.syntax.Chunk;
import org.tilewright.lua.syntax.Expr;
import org.tilewright.lua.types.NameKind;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Problem;
import org.tilewright.model.values.ProblemException;

/** One state of one script. It is parsed when that is first needed. */
final class ScriptFile {
    /** In bytes. */
    private static final long LARGEST = 16 << 20;

    private static final Pattern ADDED_TAG = Pattern.compile("addTag\\s*\\(?\\s*(['\"])([^'\"\\r\\n]+)\\1");

    final AssetPath path;
    final String text;
    /** Tells a file that has changed on disk. Empty for an editor's text. */
    final String stamp;

    private final Map<String, Boolean> mentions = new ConcurrentHashMap<>();
    private @Nullable Chunk chunk;
    private volatile @Nullable List<ProjectName> tags;

    ScriptFile(AssetPath path, String text, String stamp) {
        this.path = path;
        this.text = text;
        this.stamp = stamp;
    }

    static String stampOf(Path file) {
        return file.toFile().lastModified() + " " + file.toFile().length();
    }

    static ScriptFile read(AssetPath path, Path file) throws ProblemException {
        String stamp = stampOf(file);
        if (file.toFile().length() > LARGEST) {
            throw new ProblemException(file, 0, "a script can be at most " + (LARGEST >> 20) + " MB");
        }
        try {
            String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
            return new ScriptFile(path, text.startsWith("\uFEFF") ? text.substring(1) : text, stamp);
        } catch (IOException e) {
            throw new ProblemException(file, 0, Problem.of(file, e).message());
        }
    }

    synchronized Chunk chunk() {
        Chunk parsed = chunk;
        if (parsed == null) {
            parsed = new Chunk(path, text);
            chunk = parsed;
        }
        return parsed;
    }

    boolean mentions(String word) {
        return mentions.computeIfAbsent(word, text::contains);
    }

    /** The tags that it gives to nodes while the game runs. */
    List<ProjectName> addedTags() {
        List<ProjectName> found = tags;
        if (found == null) {
            found = !mentions("addTag")
                    ? List.of()
                    : ADDED_TAG
                            .matcher(text)
                            .results()
                            .map(match -> new ProjectName(NameKind.TAG, match.group(2), path, ""))
                            .toList();
            tags = found;
        }
        return found;
    }

    /** Its globals that are set to a function, which {@code node:send} can call. */
    List<ProjectName> functions() {
        return chunk().globalWrites.entrySet().stream()
                .filter(global -> global.getValue().stream()
                        .anyMatch(write -> write.value()
                                .filter(Expr.Function.class::isInstance)
                                .isPresent()))
                .map(global -> new ProjectName(NameKind.FUNCTION, global.getKey(), path, ""))
                .toList();
    }
}

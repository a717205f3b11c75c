package org.tilewright.editing;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.tilewright.model.files.AtomicFiles;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlReader;

/** What a project needs for git to merge its scenes and tilesets with {@code tilewright merge}. */
public final class GitSetup {
    private static final Map<String, String> FILES = Map.of(".gitattributes", """
            # "tilewright git-setup" registers this merge driver, once in each clone.
            *.scene merge=tilewright text eol=lf
            *.tileset merge=tilewright text eol=lf
            *.tilewright merge=tilewright text eol=lf
            /imports/log.xml merge=tilewright text eol=lf
            /imports/**/*.base merge=tilewright text eol=lf
            *.ase binary
            *.aseprite binary
            *.png binary
            """, ".gitignore", """
            # What Tilewright writes while it saves and imports.
            .tilewright-*.tmp
            /imports/.lock
            """);

    private GitSetup() {}

    /** The git files that a project's folder lacks, with their bytes. */
    public static Map<Path, byte[]> missingFiles(Path folder) {
        Map<Path, byte[]> missing = new TreeMap<>();
        FILES.forEach((name, text) -> missing.put(folder.resolve(name), text.getBytes(StandardCharsets.UTF_8)));
        missing.keySet().removeIf(file -> Files.exists(file, LinkOption.NOFOLLOW_LINKS));
        return missing;
    }

    /** Makes the git files, or adds to those that are there the lines that they lack. */
    public static void writeFiles(Path folder) throws ProblemException {
        for (Map.Entry<String, String> wanted : FILES.entrySet()) {
            Path file = folder.resolve(wanted.getKey());
            // A character for each byte keeps whatever encoding the file has.
            String old = Files.exists(file) ? new String(XmlReader.bytesOf(file), StandardCharsets.ISO_8859_1) : "";
            List<String> known = old.replaceFirst("^\u00EF\u00BB\u00BF", "")
                    .lines()
                    .map(String::strip)
                    .toList();
            List<String> lacking = wanted.getValue()
                    .lines()
                    .filter(line -> !known.contains(line))
                    .toList();
            if (lacking.stream().anyMatch(line -> !line.startsWith("#"))) {
                String end = old.contains("\r\n") ? "\r\n" : "\n";
                String text = old + (old.isEmpty() || old.endsWith("\n") ? "" : end) + String.join(end, lacking) + end;
                AtomicFiles.replace(file, out -> out.write(text.getBytes(StandardCharsets.ISO_8859_1)));
            }
        }
    }

    /** The script that starts this installation. */
    public static Path launcher() {
        return Path.of(
                        System.getProperty("tilewright.install", ""),
                        File.separatorChar == '/' ? "tilewright" : "tilewright.cmd")
                .toAbsolutePath();
    }

    /** Writes the git files, and names a launcher as the driver in the settings of the clone that a project is in. */
    public static void register(Path folder, Path launcher) throws ProblemException {
        // Git expands per cent signs, and hands the rest to a POSIX shell on every system. It quotes %P itself.
        String program = "'"
                + launcher.toString()
                        .replace(File.separatorChar, '/')
                        .replace("'", "'\\''")
                        .replace("%", "%%") + "'";
        configure(folder, "merge.tilewright.driver", program + " merge --path=%P -- %O %A %B");
        configure(folder, "merge.tilewright.name", "Tilewright scenes and tilesets");
        writeFiles(folder);
    }

    private static void configure(Path folder, String key, String value) throws ProblemException {
        ProcessBuilder command = new ProcessBuilder("git", "config", "--local", "--replace-all", key, value)
                .directory(folder.toFile())
                .redirectErrorStream(true);
        command.environment().put("LC_ALL", "C");
        String said;
        try {
            Process git = command.start();
            said = new String(git.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
            if (git.onExit().join().exitValue() == 0) {
                return;
            }
        } catch (IOException e) {
            throw new ProblemException(
                    folder, 0, "git could not be started; is it installed? (" + e.getMessage() + ")");
        }
        throw new ProblemException(
                folder,
                0,
                said.contains("inside a git repository")
                        ? "this is not in a git repository; run \"git init\" there first"
                        : "git refused: " + said);
    }
}

package org.tilewright.lua.project;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilewright.lua.syntax.Chunk;
import org.tilewright.lua.types.Library;
import org.tilewright.lua.types.NameKind;
import org.tilewright.lua.types.Scripts;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.FileNames;
import org.tilewright.model.values.Problem;
import org.tilewright.model.values.ProblemException;

/** A project's scripts, as they are on disk or in an editor, and the names that they can use. Any thread may use it. */
public final class LuaProject implements Scripts {
    public static final String FOLDER = "scripts";
    public static final String EXTENSION = "lua";

    private final ProjectFiles files;
    private final Library library;
    private final Map<AssetPath, ScriptFile> saved = new ConcurrentSkipListMap<>();
    private final Map<AssetPath, ScriptFile> edited = new ConcurrentHashMap<>();
    private volatile Map<NameKind, List<ProjectName>> names = Map.of();

    /** It has no scripts until {@link #refresh}. */
    public LuaProject(Path folder, Library library) {
        files = new ProjectFiles(folder);
        this.library = library;
    }

    public static boolean isScript(String fileName) {
        return FileNames.extension(fileName).equals(EXTENSION);
    }

    /** Reads the scripts that are new or have changed on disk, and says which could not be read. */
    public synchronized List<Problem> refresh() {
        List<Problem> problems = new ArrayList<>();
        List<AssetPath> paths = files.list(LuaProject::isScript);
        saved.keySet().retainAll(Set.copyOf(paths));
        for (AssetPath path : paths) {
            ScriptFile known = saved.get(path);
            try {
                if (known == null || !known.stamp.equals(ScriptFile.stampOf(files.fileOf(path)))) {
                    saved.put(path, ScriptFile.read(path, files.fileOf(path)));
                }
            } catch (ProblemException e) {
                saved.remove(path);
                problems.add(e.problem());
            }
        }
        return problems;
    }

    /** Reads one file, whatever it is called. */
    public Chunk read(AssetPath path) throws ProblemException {
        return edit(path, ScriptFile.read(path, files.fileOf(path)).text);
    }

    public void setNames(Collection<ProjectName> all) {
        names = all.stream().collect(Collectors.groupingBy(ProjectName::kind));
    }

    /** Takes an editor's text in place of the file's, until {@link #close}. */
    public Chunk edit(AssetPath path, String text) {
        return edited.compute(
                        path,
                        (key, known) ->
                                known != null && known.text.equals(text) ? known : new ScriptFile(path, text, ""))
                .chunk();
    }

    public void close(AssetPath path) {
        edited.remove(path);
    }

    public Path fileOf(AssetPath path) {
        return files.fileOf(path);
    }

    /** Sorted. */
    public List<AssetPath> paths() {
        return all().map(file -> file.path).sorted().toList();
    }

    public Optional<Chunk> script(AssetPath path) {
        return Optional.ofNullable(edited.get(path))
                .or(() -> Optional.ofNullable(saved.get(path)))
                .map(ScriptFile::chunk);
    }

    private Stream<ScriptFile> all() {
        return Stream.concat(
                edited.values().stream(), saved.values().stream().filter(file -> !edited.containsKey(file.path)));
    }

    /** A name comes once for each place that has it. */
    public List<ProjectName> names(NameKind kind) {
        Stream<ProjectName> more = switch (kind) {
            case TAG -> all().flatMap(file -> file.addedTags().stream());
            case FUNCTION -> all().flatMap(file -> file.functions().stream());
            case MODULE ->
                all().map(file -> new ProjectName(
                        kind, ProjectName.ofFile(kind, file.path, FOLDER).text().replace('/', '.'), file.path, ""));
            default -> Stream.of();
        };
        return Stream.concat(names.getOrDefault(kind, List.of()).stream(), more).toList();
    }

    /** Each thing that a string names. */
    public List<ProjectName> named(NameKind kind, String text) {
        if (kind == NameKind.FUNCTION) {
            return all().filter(file ->
                            file.mentions(text) && file.chunk().globalWrites.containsKey(text))
                    .map(file -> new ProjectName(kind, text, file.path, ""))
                    .toList();
        }
        return kind == NameKind.MODULE
                ? modulePath(text).map(path -> new ProjectName(kind, text, path, "")).stream()
                        .toList()
                : names(kind).stream().filter(name -> name.answersTo(text)).toList();
    }

    private Optional<AssetPath> modulePath(String name) {
        String file = name.replaceFirst("\\.lua$", "").replace('.', '/') + "." + EXTENSION;
        try {
            return Stream.of(file, FOLDER + "/" + file)
                    .map(AssetPath::new)
                    .filter(path -> saved.containsKey(path) || edited.containsKey(path))
                    .findFirst();
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    @Override
    public Library library() {
        return library;
    }

    @Override
    public Optional<Chunk> module(String name) {
        return modulePath(name).flatMap(this::script);
    }

    @Override
    public List<Chunk> mentioning(String text) {
        return all().filter(file -> file.mentions(text)).map(ScriptFile::chunk).toList();
    }
}

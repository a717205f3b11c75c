package org.tilewright.ui.lua;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.Nullable;
import org.tilewright.assets.ProjectNames;
import org.tilewright.lua.assist.Finding;
import org.tilewright.lua.assist.Findings;
import org.tilewright.lua.project.LuaProject;
import org.tilewright.lua.project.ProjectName;
import org.tilewright.lua.syntax.Chunk;
import org.tilewright.lua.types.Library;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.values.AssetPath;
import org.tilewright.ui.WorkspaceLink;

/** Keeps one project's scripts and names up to date in the background, and every script's problems listed. */
public final class Survey {
    private final Path folder;
    private final Supplier<Library> library;
    private final WorkspaceLink workspace;
    private final Job job = Job.createSystem("Checking scripts", this::run);
    private final Map<AssetPath, Gathered> gathered = new HashMap<>();
    private final Map<AssetPath, List<Finding>> marked = new HashMap<>();
    private volatile Map<AssetPath, List<ProjectName>> unsaved = Map.of();
    private volatile @Nullable LuaProject project;
    private volatile boolean cancelled;
    private List<Object> surveyed = List.of();

    /** The names in a file as it was at one time. */
    private record Gathered(long modified, List<ProjectName> names) {}

    Survey(Path folder, Supplier<Library> library, WorkspaceLink workspace) {
        this.folder = folder;
        this.library = library;
        this.workspace = workspace;
        job.setPriority(Job.DECORATE);
    }

    public Path folder() {
        return folder;
    }

    boolean hasScripts() {
        return project != null;
    }

    /** The first call reads the project, so it is for the background. */
    public LuaProject project() {
        LuaProject known = project;
        return known != null ? known : read();
    }

    private synchronized LuaProject read() {
        LuaProject known = project;
        if (known == null) {
            known = new LuaProject(folder, library.get());
            known.refresh();
            known.setNames(names());
            project = known;
        }
        return known;
    }

    private synchronized List<ProjectName> names() {
        List<ProjectName> names = new ArrayList<>();
        ProjectFiles files = new ProjectFiles(folder);
        for (AssetPath path : files.list(name -> true)) {
            long modified = files.fileOf(path).toFile().lastModified();
            Gathered saved = gathered.compute(
                    path,
                    (key, known) -> known != null && known.modified == modified
                            ? known
                            : new Gathered(modified, ProjectNames.of(new ProjectFiles(folder), path)));
            names.addAll(unsaved.getOrDefault(path, saved.names));
        }
        return names;
    }

    /** @param edited the names in each document that has edits that are not saved */
    void start(Map<AssetPath, List<ProjectName>> edited) {
        unsaved = edited;
        job.schedule();
    }

    void cancel() {
        cancelled = true;
    }

    /** Forgets a closed editor's text. */
    public void close(AssetPath script) {
        LuaProject known = project;
        if (known != null) {
            known.close(script);
        }
    }

    private void run(IProgressMonitor monitor) {
        if (!hasScripts() && new ProjectFiles(folder).list(LuaProject::isScript).isEmpty()) {
            return;
        }
        LuaProject scripts = project();
        scripts.refresh();
        List<ProjectName> names = names();
        scripts.setNames(names);
        List<Chunk> chunks = scripts.paths().stream()
                .flatMap(path -> scripts.script(path).stream())
                .toList();
        if (!surveyed.equals(List.of(names, chunks))) {
            surveyed = List.of(names, chunks);
            synchronized (marked) {
                marked.keySet().retainAll(Set.copyOf(scripts.paths()));
            }
            chunks.stream().takeWhile(chunk -> !cancelled).forEach(chunk -> check(chunk, false));
        }
    }

    /**
     * Lists a script's problems, unless there is a newer text of it.
     *
     * @param edited whether typing may have moved the marks that it has
     */
    public void check(Chunk script, boolean edited) {
        List<Finding> findings = Findings.in(project(), script);
        synchronized (marked) {
            if (!cancelled && project().script(script.path()).equals(Optional.of(script))) {
                List<Finding> before = Objects.requireNonNullElse(marked.put(script.path(), findings), List.of());
                if (!findings.equals(before) || edited && !findings.isEmpty()) {
                    workspace.mark(
                            script.path(),
                            Markers.TYPE,
                            findings.stream()
                                    .map(finding -> Markers.attributes(script, finding))
                                    .toList());
                }
            }
        }
    }
}

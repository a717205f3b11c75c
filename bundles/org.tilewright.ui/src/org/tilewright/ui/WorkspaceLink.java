package org.tilewright.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.resources.WorkspaceJob;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.part.FileEditorInput;
import org.tilewright.editing.check.Finding;
import org.tilewright.model.values.AssetPath;

/**
 * Shows the project's folder to Eclipse's workspace, for the Problems view and text editors. It is a linked folder, so
 * that nothing of Eclipse's is written into the project.
 */
public final class WorkspaceLink {
    private static final String CONTAINER = "Project";
    private static final String MARKER = "org.tilewright.ui.problem";

    private volatile Path folder = Path.of("");
    private Job linking = Job.createSystem("", monitor -> {});

    WorkspaceLink() {}

    private interface Change {
        void run(IFolder link) throws CoreException;
    }

    private IFolder link() {
        return ResourcesPlugin.getWorkspace()
                .getRoot()
                .getProject(CONTAINER)
                .getFolder(AssetPath.named("", Objects.toString(folder.getFileName(), "files"), "")
                        .path());
    }

    public IFile fileOf(AssetPath path) {
        return link().getFile(path.path());
    }

    /** What an editor of a file is opened on. Its tooltip is the file's path in the project. */
    static IEditorInput inputFor(IFile file) {
        return new FileEditorInput(file) {
            @Override
            public String getToolTipText() {
                return file.getFullPath().removeFirstSegments(2).toString();
            }
        };
    }

    /** The resources for files and folders, as they are on disk now. */
    public IResource[] find(List<AssetPath> paths) throws CoreException {
        link().refreshLocal(IResource.DEPTH_INFINITE, null);
        return paths.stream()
                .map(path -> link().findMember(path.path()))
                .filter(Objects::nonNull)
                .toArray(IResource[]::new);
    }

    /** The inverse of {@link #fileOf}. */
    public Optional<AssetPath> pathOf(IFile file) {
        return link().getFullPath().isPrefixOf(file.getFullPath())
                ? AssetPath.of(
                        folder,
                        folder.resolve(file.getFullPath().removeFirstSegments(2).toString()))
                : Optional.empty();
    }

    void link(Path target) {
        folder = target;
        linking = schedule(link -> {
            IProject container = link.getProject();
            if (!container.exists()) {
                container.create(null);
            }
            container.open(null);
            for (IResource old : container.members()) {
                // Deleting a link leaves the files that it leads to. One that stays keeps its breakpoints.
                if (old.isLinked()
                        && !(old.equals(link)
                                && target.toFile().equals(old.getLocation().toFile()))) {
                    old.delete(true, null);
                }
            }
            if (link.exists()) {
                link.refreshLocal(IResource.DEPTH_INFINITE, null);
            } else {
                link.createLink(target.toUri(), IResource.ALLOW_MISSING_LOCAL, null);
            }
        });
    }

    void refresh(List<Path> places) {
        List<String> parents = places.stream()
                .map(place -> AssetPath.of(folder, place.getParent())
                        .map(AssetPath::path)
                        .orElse(""))
                .distinct()
                .toList();
        schedule(link -> {
            for (String parent : parents) {
                (parent.isEmpty() ? link : link.getFolder(parent)).refreshLocal(IResource.DEPTH_INFINITE, null);
            }
        });
    }

    /** Makes these the project's entries in the Problems view. */
    void mark(List<Finding> findings) {
        Path root = folder;
        schedule(link -> {
            link.deleteMarkers(MARKER, false, IResource.DEPTH_INFINITE);
            for (Finding finding : findings) {
                String path = AssetPath.of(root, finding.problem().file())
                        .map(AssetPath::path)
                        .orElse("");
                IResource file = link.findMember(path);
                (file == null ? link : file).createMarker(MARKER, Spots.attributesOf(finding, path));
            }
        });
    }

    /** Makes these a file's markers of one type. Any thread may call it. */
    public void mark(AssetPath path, String type, List<Map<String, Object>> markers) {
        schedule(link -> {
            IFile file = link.getFile(path.path());
            if (!file.exists()) {
                file.refreshLocal(IResource.DEPTH_ZERO, null);
            }
            if (file.exists()) {
                file.deleteMarkers(type, false, IResource.DEPTH_ZERO);
                for (Map<String, Object> attributes : markers) {
                    file.createMarker(type, attributes);
                }
            }
        });
    }

    /** A file as a text editor needs it: known to the workspace, as it is on disk now. */
    IFile refreshed(AssetPath path) throws CoreException {
        try {
            linking.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        fileOf(path).refreshLocal(IResource.DEPTH_ZERO, null);
        return fileOf(path);
    }

    /** Jobs that share a rule run in the order that they were scheduled. */
    private Job schedule(Change change) {
        IFolder link = link();
        WorkspaceJob job = new WorkspaceJob("Reading the project's folder") {
            @Override
            @NonNullByDefault({})
            public IStatus runInWorkspace(IProgressMonitor monitor) throws CoreException {
                change.run(link);
                return Status.OK_STATUS;
            }
        };
        job.setRule(link.getWorkspace().getRoot());
        job.setSystem(true);
        job.schedule();
        return job;
    }
}

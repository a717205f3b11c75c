package org.tilewright.editing.recovery;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.editing.OpenProject;
import org.tilewright.model.Document;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.files.Documents;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Ids;
import org.tilewright.model.values.Problem;
import org.tilewright.model.values.ProblemException;

/**
 * Keeps a copy of one IDE's unsaved edits on disk, in a folder that it holds locked for as long as it lives. The
 * project's thread calls it, and the writing is done on another.
 */
public final class Journal implements AutoCloseable {
    private final OpenProject project;
    private final Path folder;
    private final Consumer<Problem> failures;
    private final ExecutorService writer = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().daemon().name("Journal").factory());
    private final Set<DocumentResource> stale = new HashSet<>();
    private final Map<AssetPath, String> texts = new HashMap<>();
    private final Runnable unsubscribe;

    /** Only a file's newest state waits, so a slow disk never builds up a queue. */
    private final Map<AssetPath, Snapshot> waiting = new ConcurrentHashMap<>();

    private Set<AssetPath> held = Set.of();

    /** The writer's. */
    private Optional<JournalFolder> claimed = Optional.empty();

    private volatile boolean failed;

    private interface Snapshot {
        Unsaved take() throws ProblemException;
    }

    /**
     * @param home the user's Tilewright folder
     * @param failures hears, on another thread, when writing starts to fail
     */
    public Journal(OpenProject project, Path home, Consumer<Problem> failures) {
        this.project = project;
        this.failures = failures;
        folder = JournalFolder.parentFor(home, project.files()).resolve(Ids.random());
        unsubscribe = project.history().listen(event -> stale.addAll(event.files()));
    }

    /**
     * Brings the journal up to date. It copies the documents that have changed, which shares their cells, and returns.
     *
     * @param unsavedTexts what the text editors with unsaved edits hold
     * @return whether all was written, once that is known
     */
    public CompletableFuture<Boolean> record(Map<AssetPath, String> unsavedTexts) {
        Set<AssetPath> before = failed ? Set.of() : held;
        Set<AssetPath> now = new HashSet<>(unsavedTexts.keySet());
        for (DocumentResource file : project.history().dirtyFiles()) {
            AssetPath path = file.path();
            now.add(path);
            if (stale.contains(file) || !before.contains(path)) {
                Document copy = EcoreUtil.copy(file.document());
                byte[] base = file.baseBytes();
                Path place = file.file();
                waiting.put(path, () -> new Unsaved(path, base, Documents.write(copy, place)));
            }
        }
        unsavedTexts.forEach((path, text) -> {
            if (!text.equals(texts.put(path, text)) || !before.contains(path)) {
                waiting.put(path, () -> new Unsaved(path, new byte[0], text.getBytes(StandardCharsets.UTF_8)));
            }
        });
        texts.keySet().retainAll(now);
        stale.clear();
        List<AssetPath> settled =
                held.stream().filter(path -> !now.contains(path)).toList();
        settled.forEach(waiting::remove);
        held = now;
        return CompletableFuture.supplyAsync(() -> write(settled), writer);
    }

    private boolean write(List<AssetPath> settled) {
        claimed.ifPresent(own -> settled.forEach(own::remove));
        List<Problem> problems = new ArrayList<>();
        for (AssetPath path : List.copyOf(waiting.keySet())) {
            try {
                Optional<Snapshot> snapshot = Optional.ofNullable(waiting.remove(path));
                if (snapshot.isPresent()) {
                    claimed = claimed.isPresent() ? claimed : JournalFolder.claim(folder);
                    claimed.orElseThrow(() -> new IOException("it is in use"))
                            .put(snapshot.get().take());
                }
            } catch (IOException e) {
                problems.add(Problem.of(folder, e));
            }
        }
        if (!failed && !problems.isEmpty()) {
            failures.accept(problems.getFirst());
        }
        failed = !problems.isEmpty();
        return !failed;
    }

    /** Removes the journal, since the user has saved or given up every edit. */
    @Override
    public void close() {
        unsubscribe.run();
        waiting.clear();
        writer.execute(() -> claimed.ifPresent(JournalFolder::delete));
        writer.close();
    }
}

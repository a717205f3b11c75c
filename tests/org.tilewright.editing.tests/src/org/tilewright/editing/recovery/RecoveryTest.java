package org.tilewright.editing.recovery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.eclipse.core.commands.operations.DefaultOperationHistory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.editing.Editing;
import org.tilewright.editing.OpenProject;
import org.tilewright.fixtures.Folders;
import org.tilewright.fixtures.TestProject;
import org.tilewright.model.Scene;
import org.tilewright.model.Tilemap;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Problem;

/** A crash is a copy of the user's folder, taken while the journal is open, since nobody holds the copy's lock. */
class RecoveryTest extends Editing {
    private final List<Problem> failures = new CopyOnWriteArrayList<>();

    @TempDir
    Path home;

    @TempDir
    Path afterCrash;

    private Journal journal;

    @BeforeEach
    void start() {
        journal = new Journal(project, home, failures::add);
    }

    @AfterEach
    void stop() {
        journal.close();
    }

    private List<Unsaved> crash(Map<AssetPath, String> texts) throws IOException {
        assertThat(journal.record(texts).join()).isTrue();
        Folders.copy(home, afterCrash);
        List<Unsaved> edits = new ArrayList<>();
        for (JournalFolder left : JournalFolder.abandoned(afterCrash, project.files())) {
            edits.addAll(left.edits(failures::add));
            left.delete();
        }
        return edits;
    }

    private OpenProject secondIde() {
        return OpenProject.open(folder, new DefaultOperationHistory());
    }

    private Tilemap groundIn(OpenProject other) throws IOException {
        return TestProject.tilemap(other.files().load(session.resource().path(), Scene.class), "Ground");
    }

    private void saveElsewhere(int x, int tile) throws IOException {
        OpenProject other = secondIde();
        Tilemap layer = groundIn(other);
        other.history()
                .edit(
                        "Paint",
                        () -> layer.setCells(layer.getCells()
                                .edit()
                                .set(x, 0, ART.cell(tile))
                                .toGrid()));
        other.history().save(other.history().dirtyFiles().getFirst());
    }

    @Test
    void everyUnsavedEditComesBackUnsaved() throws IOException {
        given("01");
        journal.record(Map.of());
        given("012");
        edit(() -> tileset().setName("renamed"));
        Map<String, String> saved = Folders.contents(folder);
        String edited = bytes();

        List<Unsaved> edits = crash(Map.of());
        project = secondIde();
        for (Unsaved each : edits) {
            assertThat(each.restore(project)).isEmpty();
        }

        assertThat(bytes()).isEqualTo(edited);
        assertThat(project.history().dirtyFiles()).hasSize(2);
        assertThat(Folders.contents(folder)).isEqualTo(saved);
    }

    @Test
    void editsAreMergedIntoAFileThatHasChangedSince() throws IOException {
        given("01");
        Unsaved edits = crash(Map.of()).getFirst();
        saveElsewhere(3, 5);

        OpenProject next = secondIde();
        edits.restore(next);

        assertThat(rows(groundIn(next))).containsExactly("01.5");
    }

    @Test
    void aFileThatWasDeletedSinceComesBack() throws IOException {
        given("01");
        Unsaved edits = crash(Map.of()).getFirst();
        Files.delete(session.resource().file());

        OpenProject next = secondIde();
        edits.restore(next);

        assertThat(rows(groundIn(next))).containsExactly("01");
    }

    @Test
    void whatIsSavedOrUndoneLeavesTheJournalAndTextStays() throws Exception {
        given("01");
        edit(() -> tileset().setName("renamed"));
        journal.record(Map.of(new AssetPath("a.lua"), "saved since")).join();
        undo();
        project.history().save(session.resource());

        assertThat(crash(Map.of(new AssetPath("scripts/h\u00e9ro.lua"), "print('\u00e9')")))
                .extracting(each -> each.path() + " " + new String(each.edited(), StandardCharsets.UTF_8))
                .containsExactly("scripts/h\u00e9ro.lua print('\u00e9')");
    }

    @Test
    void aLivingJournalIsNotOfferedAndAClosedOneIsGone() throws IOException {
        Journal other = new Journal(project, home, failures::add);
        given("01");
        other.record(Map.of()).join();

        assertThat(Folders.contents(home)).isNotEmpty();
        assertThat(JournalFolder.abandoned(home, project.files())).isEmpty();
        other.close();
        assertThat(Folders.contents(home)).isEmpty();
    }

    @Test
    void aJournalThatCannotBeWrittenSaysSoOnceAndCatchesUp() throws IOException {
        Path obstacle = Files.writeString(home.resolve("recovery"), "");
        given("01");

        assertThat(journal.record(Map.of()).join()).isFalse();
        assertThat(journal.record(Map.of()).join()).isFalse();
        assertThat(failures).hasSize(1);
        Files.delete(obstacle);
        assertThat(crash(Map.of())).hasSize(1);
    }

    @Test
    void aDamagedEntryDoesNotHoldUpTheOthers() throws IOException {
        given("01");
        journal.record(Map.of()).join();
        String entry = Folders.contents(home).keySet().stream()
                .filter(name -> name.endsWith(".zip"))
                .findFirst()
                .orElseThrow();
        Files.write(
                home.resolve(entry).resolveSibling("cut.zip"),
                Arrays.copyOf(Files.readAllBytes(home.resolve(entry)), 200));

        assertThat(crash(Map.of())).hasSize(1);
        assertThat(failures).singleElement().asString().contains("cut.zip", "cannot be read");
    }

    @Test
    void aSaveOverAnotherIdesIsRefusedUntilTheyAreMerged() throws IOException {
        given("01");
        saveElsewhere(3, 5);

        assertThatThrownBy(() -> project.history().save(session.resource()))
                .hasMessageContaining("another program has changed");
        assertThat(project.mergeFromDisk(session.resource())).isEmpty();
        project.history().save(session.resource());

        assertThat(rows(groundIn(secondIde()))).containsExactly("01.5");
    }

    @Test
    void localHistoryHasTheFirstVersionEachSaveAndWhatASaveReplaced() throws IOException {
        try (LocalHistory history = new LocalHistory(project, home, failures::add)) {
            given("0");
            project.history().save(session.resource());
            saveElsewhere(1, 5);
            given("1");
            session.resource().acceptDiskState();
            project.history().markDirty(session.resource());
            project.history().save(session.resource());
            project.history().save(session.resource());

            List<String> versions = new ArrayList<>();
            for (LocalHistory.Version each :
                    history.versionsOf(session.resource().path())) {
                versions.add(String.join("", rows(TestProject.tilemap((Scene) each.read(), "Ground"))));
            }
            assertThat(versions).containsExactly("1", "05", "0", "");
        }
    }

    @Test
    void localHistoryDropsItsOldestVersions() throws IOException {
        AssetPath path = session.resource().path();
        try (LocalHistory history = new LocalHistory(project, home, failures::add)) {
            IntStream.range(0, LocalHistory.MOST_VERSIONS + 3).forEach(i -> history.keep(path, new byte[] {(byte) i}));

            assertThat(history.versionsOf(path)).hasSize(LocalHistory.MOST_VERSIONS);
            assertThat(history.versionsOf(path).getLast().copy()).hasBinaryContent(new byte[] {3});
        }
    }
}

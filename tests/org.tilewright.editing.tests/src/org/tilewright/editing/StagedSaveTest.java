package org.tilewright.editing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.eclipse.core.commands.operations.DefaultOperationHistory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.fixtures.Checkout;
import org.tilewright.model.Scene;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.values.AssetPath;

/** Anything may happen between the start of a save in the background and its end. */
class StagedSaveTest {
    private static final AssetPath PATH = new AssetPath("cave.scene");

    @TempDir
    Path folder;

    private History history;
    private DocumentResource file;

    @BeforeEach
    void open() throws IOException {
        Files.copy(
                Checkout.resolve("tests/org.tilewright.model.tests/samples/cave.scene"), folder.resolve(PATH.path()));
        OpenProject project = OpenProject.open(folder, new DefaultOperationHistory());
        history = project.history();
        file = project.files().load(PATH);
    }

    private void rename(String name) {
        history.edit("Rename", () -> ((Scene) file.document()).getRoot().setName(name));
    }

    private History.Save prepared(String name) throws IOException {
        rename(name);
        History.Save save = history.startSave(file);
        save.prepare();
        return save;
    }

    @AfterEach
    void noTemporaryFileIsLeft() {
        assertThat(folder).isDirectoryNotContaining("glob:**.tmp");
    }

    @Test
    void theFileChangesOnlyAtTheEnd() throws IOException {
        History.Save save = prepared("Staged");
        assertThat(Files.readString(file.file())).doesNotContain("Staged");
        assertThat(save.finish()).isTrue();
        assertThat(Files.readString(file.file())).contains("Staged");
        assertThat(history.isDirty(file)).isFalse();
        assertThat(file.changedOnDisk()).isFalse();
        Files.writeString(file.file(), "\n", StandardOpenOption.APPEND);
        assertThat(file.changedOnDisk()).isTrue();
    }

    @Test
    void anEditMeanwhileStaysUnsaved() throws IOException {
        History.Save save = prepared("Staged");
        rename("Later");
        assertThat(save.finish()).isTrue();
        assertThat(Files.readString(file.file())).contains("Staged").doesNotContain("Later");
        assertThat(history.isDirty(file)).isTrue();
    }

    @Test
    void aLaterSaveIsNotOverwritten() throws IOException {
        History.Save save = prepared("Staged");
        rename("Later");
        history.save(file);
        assertThat(save.finish()).isFalse();
        assertThat(Files.readString(file.file())).contains("Later");
        assertThat(history.isDirty(file)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anotherProgramsChangeIsNotOverwritten(boolean early) throws IOException {
        rename("Staged");
        History.Save save = history.startSave(file);
        if (!early) {
            save.prepare();
        }
        Files.writeString(file.file(), "theirs");
        if (early) {
            save.prepare();
        }
        assertThat(save.finish()).isFalse();
        assertThat(file.file()).hasContent("theirs");
        assertThat(history.isDirty(file)).isTrue();
    }

    @Test
    void editsThatWereGivenUpAreNotSaved() throws IOException {
        History.Save save = prepared("Staged");
        history.close(file);
        assertThat(save.finish()).isFalse();
        assertThat(Files.readString(file.file())).doesNotContain("Staged");
    }
}

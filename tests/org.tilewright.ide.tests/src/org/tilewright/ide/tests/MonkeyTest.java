package org.tilewright.ide.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.core.runtime.ILogListener;
import org.eclipse.core.runtime.Platform;
import org.eclipse.ui.IWorkbenchPage;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.tilewright.editing.merge.Diff;
import org.tilewright.editing.paint.Stamp;
import org.tilewright.fixtures.Checkout;
import org.tilewright.fixtures.Folders;
import org.tilewright.model.Document;
import org.tilewright.model.files.DocumentResource;
import org.tilewright.model.files.Documents;
import org.tilewright.model.files.FileKind;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.values.AssetPath;
import org.tilewright.ui.Studio;

/** Random use logs no error. TILEWRIGHT_MONKEY_SEED and TILEWRIGHT_MONKEY_MINUTES give another run. */
@Tag("long")
class MonkeyTest extends InProject {
    /** Between these, the views go back to their places and a scene is opened. */
    private static final int STEPS_IN_A_ROUND = 150;

    @Override
    void prepare() throws IOException {
        Files.delete(project.files().fileOf(ProjectFiles.SETTINGS));
        Folders.copy(Checkout.resolve("samples/topdown"), project.files().folder());
    }

    private static long setting(String name, long usual) {
        return Long.parseLong(System.getenv().getOrDefault("TILEWRIGHT_MONKEY_" + name, String.valueOf(usual)));
    }

    @Test
    void tenMinutesOfRandomUseLogNoErrorAndLeaveFilesThatOpen() throws Exception {
        Random random = new Random(setting("SEED", 1));
        Monkey monkey = new Monkey(random);
        AtomicInteger edits = new AtomicInteger();
        Desk.until(() -> open().history().listen(event -> edits.incrementAndGet()));
        ILogListener witness =
                (status, plugin) -> System.out.println(status.getMessage() + ", after " + monkey.recent());
        Platform.addLogListener(witness);
        long end = System.nanoTime() + TimeUnit.MINUTES.toNanos(setting("MINUTES", 10));
        int steps = 0;
        try {
            for (; System.nanoTime() < end; steps++) {
                if (steps % STEPS_IN_A_ROUND == 0) {
                    tidy(monkey);
                    Desk.until(() -> {
                        if (open().paintBox().brush().stamp().isEmpty()) {
                            open().paintBox().choose(Stamp.of(sheet, 2, 0, 1));
                        }
                        List<AssetPath> scenes = open().files().list(FileKind.SCENE);
                        scenes.stream()
                                .skip(random.nextInt(Math.max(1, scenes.size())))
                                .limit(1)
                                .forEach(Studio.get().editors()::open);
                    });
                }
                monkey.act();
            }
        } finally {
            Platform.removeLogListener(witness);
            tidy(monkey);
        }
        System.out.println(steps + " random actions made " + edits + " changes");

        assertThat(edits.get()).isGreaterThan(steps / 50);
        Desk.until(() -> {
            for (DocumentResource file : open().files().loaded()) {
                Document again = Documents.read(Documents.write(file.document(), file.file()), file.file());
                assertThat(Diff.between(again, file.document())).isEmpty();
            }
        });
    }

    private static void tidy(Monkey monkey) throws Exception {
        monkey.calmDown();
        // It may ask about an editor that was dragged among the views, so nothing waits for it.
        Desk.display().asyncExec(() -> {
            IWorkbenchPage page = Studio.get().page();
            // Views that are made afresh have no filter or tab left over.
            Arrays.stream(page.getViewReferences()).forEach(page::hideView);
            page.resetPerspective();
        });
        monkey.calmDown();
    }
}

package org.tilewright.ide.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL15;
import org.lwjgl.opengl.GL20;
import org.lwjgl.opengl.GL30;
import org.tilewright.fixtures.Grids;
import org.tilewright.fixtures.TestProject;
import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.values.AssetPath;
import org.tilewright.ui.Studio;

/** Opening, painting and closing scenes leaves nothing behind. */
@Tag("long")
class LeakTest extends InProject {
    private static final int WARM_UP = 10;
    private static final int SCENES = 100;

    /** Each scene has a context of its own, which numbers its objects from 1. */
    private static final int HIGHEST_GL_NAME = 2000;

    private final List<AssetPath> scenes = new ArrayList<>();
    private final List<WeakReference<Object>> closed = new ArrayList<>();
    private final List<Long> glObjectsLeft = new ArrayList<>();

    @Override
    void prepare() throws IOException {
        Random random = new Random(1);
        for (int i = 0; i < WARM_UP + SCENES; i++) {
            CellGrid noise = Grids.of(new CellRect(0, 0, 128, 128), (x, y) -> ART.cell(random.nextInt(24)));
            scenes.add(project.addScene("s" + i, TestProject.layer("Floor", sheet, noise))
                    .path());
        }
    }

    private static long glObjects() {
        return IntStream.range(1, HIGHEST_GL_NAME)
                .filter(name -> GL11.glIsTexture(name)
                        || GL15.glIsBuffer(name)
                        || GL20.glIsProgram(name)
                        || GL20.glIsShader(name)
                        || GL30.glIsFramebuffer(name))
                .count();
    }

    private void visit(AssetPath scene) {
        Desk.until(() -> Studio.get().editors().open(scene));
        awaitScene(scene.stem());
        Desk.until(() -> assertThat(panel().isPainted()).isTrue());
        Desk.click(tile(0));
        Desk.click(cell(64, 64));
        Desk.until(() -> {
            assertThat(Studio.get().saving().saveAll()).isTrue();
            panel().overviews().orElseThrow().of(panel().extent(), 64, 64);
            assertThat(glObjects()).isPositive();
        });
        Desk.until(() -> {
            // This listener comes after the panel's own, and before the context is destroyed.
            panel().control().addListener(SWT.Dispose, event -> glObjectsLeft.add(glObjects()));
            Stream.of(panel(), session().scene(), layer().getCells())
                    .forEach(each -> closed.add(new WeakReference<>(each)));
            Studio.get().editors().close(scene);
        });
        awaitScene("level");
    }

    private record Usage(long heap, long controls, long resources) {}

    private static Usage usage() {
        Desk.pause(3000);
        System.gc();
        Desk.pause(500);
        System.gc();
        return Desk.get(() -> new Usage(
                Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory(),
                Arrays.stream(Desk.display().getShells())
                        .flatMap(Widgets::within)
                        .count(),
                // A colour holds no handle, and need not be disposed.
                Arrays.stream(Desk.display().getDeviceData().objects)
                        .filter(each -> !(each instanceof Color))
                        .count()));
    }

    @Test
    void aHundredScenesLeaveNoHeapHandleOrGlObject() {
        Desk.until(() -> Desk.display().setTracking(true));
        try {
            scenes.subList(0, WARM_UP).forEach(this::visit);
            Usage before = usage();
            scenes.subList(WARM_UP, scenes.size()).forEach(this::visit);
            Usage after = usage();
            System.out.println("Before " + SCENES + " scenes: " + before + ", after: " + after);

            SoftAssertions.assertSoftly(each -> {
                each.assertThat(glObjectsLeft).hasSize(scenes.size()).containsOnly(0L);
                // The workbench remembers the editor that was last active.
                each.assertThat(closed.stream()
                                .map(WeakReference::get)
                                .filter(Objects::nonNull)
                                .map(Object::getClass)
                                .toList())
                        .hasSizeLessThanOrEqualTo(3);
                each.assertThat(after.controls()).isLessThanOrEqualTo(before.controls());
                each.assertThat(after.resources()).isLessThanOrEqualTo(before.resources() + 5);
                each.assertThat(after.heap() - before.heap()).isLessThan(5L << 20);
            });
        } finally {
            Desk.until(() -> Desk.display().setTracking(false));
        }
    }
}

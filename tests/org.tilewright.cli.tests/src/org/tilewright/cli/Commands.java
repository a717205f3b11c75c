package org.tilewright.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.tilewright.assets.ImageFiles;
import org.tilewright.assets.Pixels;
import org.tilewright.model.Scene;
import org.tilewright.model.files.ProjectFiles;

/** The commands that tests chain, on one project. */
record Commands(Path project) {
    /** The scenes, in the order printed. */
    List<Path> importing(Path source) {
        return Call.of("import", source, "--into", project).results().stream()
                .map(Path::of)
                .toList();
    }

    Pixels render(Path scene, String... options) throws IOException {
        Path picture = project.resolve("render.png");
        Call.of(Stream.concat(Stream.of("render", scene, "-o", picture), Stream.of(options))
                        .toArray())
                .results();
        return ImageFiles.read(picture);
    }

    Scene load(Path scene) throws IOException {
        ProjectFiles files = new ProjectFiles(project);
        return files.load(files.pathOf(scene).orElseThrow(), Scene.class);
    }

    /** Without objects, since Tiled draws shapes that only our editor does. */
    void assertTiledDrawsExport(Path scene) throws IOException, InterruptedException {
        Path map = project.resolve("export/map.tmx");
        Call.of("export", scene, "--format", "tmx", "-o", map).results();
        Files.writeString(map, Files.readString(map).replaceAll("(?s)<objectgroup[^>]*[^/]>.*?</objectgroup>", ""));
        SamePicture.assertSame(render(scene, "--tiles-only"), Rasterizer.draw(map), scene);
    }
}

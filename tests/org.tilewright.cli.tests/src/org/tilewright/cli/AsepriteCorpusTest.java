package org.tilewright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tilewright.aseprite.Aseprite;
import org.tilewright.assets.AsepriteArt;
import org.tilewright.assets.ImageFiles;
import org.tilewright.assets.Pixels;

/** Other people's Aseprite files render, frame by frame, as Aseprite flattens them. */
@Corpus.Needed
class AsepriteCorpusTest {
    @TempDir
    Path project;

    static Stream<Corpus.Entry> files() throws IOException {
        return Corpus.of("aseprite");
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("files")
    void eachFrameMatchesItsExport(Corpus.Entry entry) throws IOException {
        Commands commands = new Commands(project);
        Path scene = commands.importing(entry.file()).getFirst();
        AsepriteArt art = new AsepriteArt(Aseprite.decode(Files.readAllBytes(entry.file()), entry.file()));
        assertThat(entry.pictures()).hasSameSizeAs(art.file().frames());
        for (int frame = 0; frame < entry.pictures().size(); frame++) {
            Pixels expected = ImageFiles.read(entry.pictures().get(frame));
            SamePicture.assertSame(art.frame(frame), expected, "flattened frame " + frame);
            SamePicture.assertSame(
                    commands.render(scene, "--frame", String.valueOf(frame)), expected, "rendered frame " + frame);
        }
    }
}

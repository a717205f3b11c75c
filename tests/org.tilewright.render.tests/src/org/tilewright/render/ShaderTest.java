package org.tilewright.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import javax.swing.text.View;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.assets.Pixels;
import org.tilewright.fixtures.Grids;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.model.ColorProperty;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Problem;
import org.tilewright.model.values.Rgba;

/** Materials' own shaders, on a layer of two tiles of 4 pixels. */
class ShaderTest extends Rendering {
    private static final View VIEW = new View(0, 0, 4, 8, 4);
    private static final TileSheet ART = TileSheet.asymmetric(4, 2, 1);
    private static final AssetPath SHADER = AssetPath.parse("my shader.frag");

    private Node node;
    private Pixels plain;

    @BeforeEach
    void build() throws IOException {
        node = TestProject.layer(
                "Layer", project.addTileset("art", ART), Grids.of(new CellRect(0, 0, 2, 1), (x, y) -> ART.cell(x)));
        plain = draw(node, VIEW);
        node.setMaterial(ModelFactory.eINSTANCE.createMaterial());
        node.getMaterial().setShader(SHADER);
    }

    private Pixels shaded(String source) throws IOException {
        Files.writeString(project.files().fileOf(SHADER), source);
        assets.forget(SHADER);
        return draw(node, VIEW);
    }

    @Test
    void uvSpansOneTileAndNeverReachesItsNeighbour() throws IOException {
        Pixels mirrored = shaded(
                "\uFEFF#version 120\r\n// caf\u00e9\r\nvoid main() { gl_FragColor = art(vec2(1.0 - uv.x, uv.y)); }");
        assertThat(mirrored.argb())
                .containsExactly(Pixels.of(8, 4, (x, y) -> plain.at(x / 4 * 4 + 3 - x % 4, y))
                        .argb());
        Pixels pushed = shaded("void main() { gl_FragColor = art(uv + vec2(2.0 / artSize.x, 0.0)); }");
        assertThat(pushed.argb())
                .containsExactly(Pixels.of(8, 4, (x, y) -> plain.at(x / 4 * 4 + Math.min(3, x % 4 + 2), y))
                        .argb());
        assertThat(assets.problems()).isEmpty();
        assertThat(renderer.nextChange()).isEmpty();
    }

    @Test
    void aShaderReadsTheWorldTheTimeAndTheNodesProperties() throws IOException {
        ColorProperty glow = ModelFactory.eINSTANCE.createColorProperty();
        glow.setName("glow");
        glow.setValue(Rgba.ofArgb(0xFF000033));
        node.getProperties().add(glow);
        shaded("""
                uniform float time;
                uniform vec3 glow;
                void main() { gl_FragColor = vec4(step(1.25, world.x) * step(-0.5, world.y), time, glow.b, 1.0); }
                """);
        Pixels later = VIEW.draw(renderer, node, DrawOptions.PLAIN.at(0.4));

        assertThat(List.of(later.at(4, 0), later.at(5, 0), later.at(5, 2)))
                .containsExactly(0xFF006633, 0xFFFF6633, 0xFF006633);
        assertThat(renderer.nextChange()).isPresent();
    }

    @Test
    void whatAShaderGivesIsTintedAndLit() throws IOException {
        node.setOpacity(0.5);
        node.getMaterial().setLit(true);
        ((Scene) project.addScene("dusk", Nodes.create("Empty")).document())
                .getRoot()
                .getChildren()
                .add(node);
        ((Scene) EcoreUtil.getRootContainer(node)).setAmbient(Rgba.ofArgb(0xFFFF0000));
        assertThat(shaded("void main() { gl_FragColor = vec4(1.0, 1.0, 1.0, 0.4); }")
                        .argb())
                .containsOnly(0x33330000);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            // one\\nvoid main() {\\n  gl_FragColor = nothing;\\n}   | 3 | nothing
            void main() {\\r\\n  gl_FragColor = art(uv) art;\\r\\n}   | 2 | syntax
            vec4 other() { return art(uv); }                        | 0 | void main()
            """)
    void anErrorIsAProblemWithItsLineAndTheNodeStillDraws(String source, int line, String words) throws IOException {
        assertThat(shaded(source.translateEscapes()).argb()).containsExactly(plain.argb());
        Problem problem = assets.problems().getFirst();
        assertThat(List.of(problem.file(), problem.line()))
                .containsExactly(project.files().fileOf(SHADER), line);
        assertThat(problem.message()).contains(words);

        assertThat(shaded("void main() { gl_FragColor = vec4(1.0); }").argb()).containsOnly(0xFFFFFFFF);
        assertThat(assets.problems()).isEmpty();
    }

    @Test
    void aMissingShaderIsNamed() {
        assertThat(draw(node, VIEW).argb()).containsExactly(plain.argb());
        assertThat(assets.problems()).singleElement().asString().contains("my shader.frag");
    }
}

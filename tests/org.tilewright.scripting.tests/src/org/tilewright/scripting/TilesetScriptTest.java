package org.tilewright.scripting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.assets.Assets;
import org.tilewright.fixtures.Terrains;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.TileSheet;
import org.tilewright.lua.api.ApiEntry;
import org.tilewright.model.RuleTerrain;
import org.tilewright.model.TerrainMode;
import org.tilewright.model.Tileset;
import org.tilewright.model.values.AssetPath;

/** {@code _is_tile_bound}. */
class TilesetScriptTest {
    private static final AssetPath SCRIPT = new AssetPath("joins.lua");

    @TempDir
    Path folder;

    private Assets assets;
    private AssetPath path;
    private RuleTerrain grass;
    private RuleTerrain road;

    @BeforeEach
    void makeTheProject() throws IOException {
        TestProject project = new TestProject(folder);
        path = project.addTileset("art", TileSheet.clashing(16, 4, 4)).tileset();
        project.addTileset("other", TileSheet.clashing(16, 4, 4));
        assets = new Assets(project.files());
        Tileset tileset = project.files().load(path, Tileset.class);
        tileset.setScript(SCRIPT);
        grass = Terrains.add(tileset, "Grass", TerrainMode.EDGES, List.of());
        road = Terrains.add(tileset, "Road", TerrainMode.EDGES, List.of());
        grass.getJoins().add("Road");
    }

    private List<AssetPath> save(String lua) throws IOException {
        Files.writeString(folder.resolve(SCRIPT.path()), lua);
        return TilesetScript.apply(assets, SCRIPT, line -> {});
    }

    @Test
    void theAnswersReplaceTheJoinsOneWayAtATime() throws IOException {
        assertThat(save("""
            local grass, road = find_tile_by_name('Grass'), find_tile_by_name('Road')
            function _is_tile_bound(drawn, neighbor)
              assert(drawn ~= neighbor)
              return drawn == road and neighbor == grass or drawn == grass and neighbor == -1
            end
            """)).containsExactly(path);
        assertThat(road.getJoins()).containsExactly("Grass");
        assertThat(road.isJoinsEmpty()).isFalse();
        assertThat(grass.getJoins()).isEmpty();
        assertThat(grass.isJoinsEmpty()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        function _is_tile_bound(drawn) return drawn == 1 and drawn.x end | joins.lua:1: attempt to index local 'drawn'
        find_tile_by_name('Sand')                                        | one of [Grass, Road], not 'Sand'
        local nothing                                                    | must define _is_tile_bound
        """)
    void aScriptThatFailsChangesNothing(String lua, String message) {
        assertThatThrownBy(() -> save(lua)).hasMessageContaining(message);
        assertThat(grass.getJoins()).containsExactly("Road");
    }

    @Test
    void theDocumentedExamplesRun() throws IOException {
        save(new TilesetApiSource().entries().stream().map(ApiEntry::example).collect(Collectors.joining("\n")));
        assertThat(road.getJoins()).containsExactly("Grass");
    }
}

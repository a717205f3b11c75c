package org.tilewright.format.tiled;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.tilewright.fixtures.TestProject;
import org.tilewright.fixtures.Tmx;
import org.tilewright.fixtures.Values;
import org.tilewright.model.Rule;
import org.tilewright.model.RuleTerrain;
import org.tilewright.model.Scene;
import org.tilewright.model.TileTurning;
import org.tilewright.model.Tileset;
import org.tilewright.model.WangSet;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.tiles.terrain.Masks;

/** What Wang sets have besides their tiles. */
class WangImportTest extends Importing {
    private Tileset withSet(String beside, String inside) throws IOException {
        Scene scene = imported(new Tmx(1, 1, 8)
                .add(Tmx.tsx("art", "art.png", SHEET)
                        .replace("<tileset ", "<tileset firstgid='1' ")
                        .replace("</tileset>", beside + "<wangsets>" + inside + "</wangsets></tileset>"))
                .layer("Ground", 1));
        assertThat(notes).isEmpty();
        return new ProjectFiles(project)
                .load(TestProject.tilemap(scene, "Ground").getTileset(), Tileset.class);
    }

    private static List<Boolean> flagsOf(TileTurning turning) {
        return List.of(turning.isMayFlipX(), turning.isMayFlipY(), turning.isMayTurn(), turning.isPreferUpright());
    }

    @Test
    void flipsClassesAndPropertiesAreKept() throws IOException {
        WangSet set = withSet("<transformations hflip='1' vflip='0' rotate='1' preferuntransformed='0'/>", """
                <wangset name="Land" class="biome" type="corner">
                 <properties><property name="wet" type="bool" value="false"/></properties>
                 <wangcolor name="Mud" color="#804000"><properties>
                  <property name="drag" type="float" value="0.5"/></properties></wangcolor>
                 <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/></wangset>""")
                .getWangSets()
                .getFirst();
        assertThat(flagsOf(set.getFlipsAndTurns())).containsExactly(true, false, true, false);
        assertThat(Values.of(set.getProperties())).isEqualTo(Map.of("wet", false, "class", "biome"));
        assertThat(Values.of(set.getTerrains().getFirst().getProperties())).isEqualTo(Map.of("drag", 0.5));
    }

    @Test
    void anOldSetsFlippedTileAllowsThatFlip() throws IOException {
        RuleTerrain road = withSet("", """
                <wangset name="Road"><wangedgecolor name="Road" color="#804000"/>
                 <properties><property name="speed" type="int" value="2"/></properties>
                 <wangtile tileid="0" wangid="0x00000100"/>
                 <wangtile tileid="0" wangid="0x01000000" hflip="true"/></wangset>""").getTerrains().getFirst();
        assertThat(road.getRules()).extracting(Rule::getMask).containsExactly(Masks.E);
        assertThat(flagsOf(road.getFlipsAndTurns())).containsExactly(true, false, false, true);
        assertThat(Values.of(road.getProperties())).isEqualTo(Map.of("speed", 2));
    }
}

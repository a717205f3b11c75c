package org.tilewright.model.values;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A path in a project never leads out of it. */
class AssetPathTest {
    @ParameterizedTest
    @ValueSource(strings = {"", "..", "../a.png", "a/../../b.png", "/a.png", "C:/a.png", "a\\b.png", "a//b.png", "a/"})
    void aPathThatCouldLeaveTheProjectIsRefused(String text) {
        assertThatIllegalArgumentException().isThrownBy(() -> AssetPath.parse(text));
    }

    @ParameterizedTest
    @CsvSource({"Level 1, Level 1", "../../up, _.._up", "C:\\a, C__a", "..., _", ".git, git", "NUL, _NUL", "a?*|, a___"
    })
    void anyNameBecomesAPortableFileInItsFolder(String name, String stem) {
        assertThat(AssetPath.named("scenes", name, "scene")).hasToString("scenes/" + stem + ".scene");
    }

    @Test
    void aTakenPathIsNumberedBeforeItsExtension() {
        Set<String> taken = Set.of("v1.0/a.png", "v1.0/a-2.png");

        assertThat(new AssetPath("v1.0/a.png").firstFree(each -> taken.contains(each.path())))
                .hasToString("v1.0/a-3.png");
    }
}

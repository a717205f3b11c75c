package org.tilewright.scripting;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tilewright.fixtures.Checkout;
import org.tilewright.lua.api.ApiEntry;
import org.tilewright.runtime.GameApiSource;

/** {@code docs/lua-api.md} is made from the declarations. */
class ReferencePageTest {
    private static final String INTRODUCTION = """
        # Lua API

        [scripting.md](scripting.md) is the guide. This page is made from the declarations in the code.

        A `?` marks what may be nil. A `position` is a node, a `vec2` or a table with `x` and `y`, in the world.
        A `TileNumber` is an integer. `Tag`, and each type that ends in `Name`, is a string.
        In the examples, `node` has a body and a sprite, and `tm` is a tilemap.
        """;

    @Test
    void thePageIsCurrent() throws IOException {
        Map<String, List<ApiEntry>> owners = Stream.of(new GameApiSource(), new TilesetApiSource())
                .flatMap(source -> source.entries().stream())
                .collect(Collectors.groupingBy(ApiEntry::owner, LinkedHashMap::new, Collectors.toList()));
        StringBuilder page = new StringBuilder(INTRODUCTION);
        owners.forEach((owner, entries) -> {
            boolean keys = entries.getFirst().example().isEmpty();
            page.append(
                    keys
                            ? "\n### " + owner + "\n\n| Key | Meaning |\n| --- | --- |\n"
                            : "\n## " + owner + "\n\n| Name | What it does | Example |\n| --- | --- | --- |\n");
            entries.forEach(entry -> page.append(
                    Stream.of("`" + entry.signature() + "`", entry.description(), "`" + entry.example() + "`")
                            .limit(keys ? 2 : 3)
                            .map(cell -> cell.replace("|", "\\|"))
                            .collect(Collectors.joining(" | ", "| ", " |\n"))));
        });
        Path made = Checkout.resolve("tests/org.tilewright.scripting.tests/target/lua-api.md");
        Files.createDirectories(made.getParent());
        Files.writeString(made, page);

        assertThat(Checkout.resolve("docs/lua-api.md"))
                .as("copy %s over it", made)
                .hasSameTextualContentAs(made);
    }
}

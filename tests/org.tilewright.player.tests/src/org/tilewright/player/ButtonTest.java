package org.tilewright.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Buttons of 4 by 4 pixels under the hero, who is a screen layer. */
class ButtonTest extends Playing {
    private static final String MENU = """
            local function button(name, parent, x, y, options)
              local made = scene.add{ name = name, parent = parent, x = x, y = y }
              made:setSprite{ texture = 'textures/art.png', columns = 16, rows = 16 }
              made:setButton(options)
              return made
            end
            function start(node)
              node:setScreenLayer()
              button('Back', node, 1.5, -0.5)
              button('Play', node, 1, -0.5, { action = 'Jump', hoverTint = '#ff0000', pressedTint = '#00ff00' })
              button('Off', node, 4.5, -0.5, { enabled = false })
              button('Hidden', node, 6.5, -0.5).visible = false
              game.pause()
            end
            function onClick(node, button) print(node.name .. ' ' .. button.name) end
            """;

    private void click(int x, int y) {
        tick(2, "mouse " + x + " " + y, "down MouseLeft", "up MouseLeft");
    }

    @Test
    void theButtonInFrontIsClickedEvenWhileTheGameIsPaused() throws Exception {
        start(MENU);
        IntStream.of(1, 2, 5, 6, 7, 8, 17, 25).forEach(x -> click(x, 3));
        click(3, 4);
        assertThat(printed).containsExactly("Hero Play", "Hero Play", "Hero Back", "Hero Back");
    }

    @Test
    void aPressThatIsDraggedOffOrOnIsNoClickAndAnActionIsOne() throws Exception {
        start(MENU);
        tick(1, "mouse 3 1", "down MouseLeft");
        tick(1, "mouse 20 9", "up MouseLeft");
        tick(1, "down MouseLeft");
        tick(1, "mouse 3 1", "up MouseLeft");
        assertThat(printed).isEmpty();
        tick(5, "down PadA");
        assertThat(printed).containsExactly("Hero Play");
    }

    @Test
    void aButtonIsTintedUnderThePointerAndWhenHeld() throws Exception {
        start(MENU);
        tick(1, "mouse 20 9");
        assertThat(picture().at(3, 1)).isEqualTo(cell(0, 0));
        tick(1, "mouse 3 1");
        assertThat(picture().at(3, 1)).isEqualTo(cell(0, 0) & 0xFFFF0000);
        tick(1, "down MouseLeft");
        assertThat(picture().at(3, 1)).isEqualTo(cell(0, 0) & 0xFF00FF00);
    }

    @Test
    void aButtonInTheWorldIsClickedWhereItsParallaxDrawsIt() throws Exception {
        hero.setParallaxX(0.75);
        start("""
                function start(node)
                  node:setSprite{ texture = 'textures/art.png', columns = 16, rows = 16 }
                  node:setButton{ hoverTint = '#ffffff' }
                end
                function onClick() print('hit') end
                """);
        click(16, 8);
        assertThat(printed).isEmpty();
        click(24, 8);
        assertThat(printed).containsExactly("hit");
        assertThat(picture().at(24, 8)).isEqualTo(cell(0, 0));
    }
}

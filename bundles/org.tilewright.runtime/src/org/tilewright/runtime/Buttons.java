package org.tilewright.runtime;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.joml.Vector2d;
import org.tilewright.assets.Cameras;
import org.tilewright.assets.NodeShapes;
import org.tilewright.model.Button;
import org.tilewright.model.Node;
import org.tilewright.model.Script;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;

/** A scene's buttons. A click is a press and a release on the same one; of several, the one in front gets it. */
final class Buttons {
    private static final List<String> POINTER = List.of("MouseLeft");

    private final Game game;
    private final Stage stage;
    /** Whether the scene has ever had one, which spares most scenes a walk of their nodes in each tick. */
    private boolean any;

    private Optional<Button> hovered = Optional.empty();
    private Optional<Button> held = Optional.empty();

    Buttons(Game game, Stage stage) {
        this.game = game;
        this.stage = stage;
    }

    /** Takes in a node that is new, or has a new component. */
    void adopt(Node node) {
        any |= Nodes.component(node, Button.class).isPresent();
    }

    void advance() {
        List<Button> all = any ? frontToBack() : List.of();
        Input input = game.input();
        hovered = all.stream().filter(this::isUnderPointer).findFirst().filter(Button::isEnabled);
        Set<Button> clicked = new LinkedHashSet<>();
        if (input.wasReleased(POINTER)) {
            held.filter(button -> hovered.equals(held)).ifPresent(clicked::add);
            held = Optional.empty();
        }
        if (input.wasPressed(POINTER)) {
            held = hovered;
        }
        Set<String> taken = new HashSet<>();
        for (Button button : all) {
            Input.Action action = input.actions.get(button.getAction());
            if (button.isEnabled()
                    && action != null
                    && input.wasPressed(action.all())
                    && taken.add(button.getAction())) {
                clicked.add(button);
            }
        }
        clicked.forEach(button -> click(Nodes.of(button)));
    }

    private List<Button> frontToBack() {
        return Placement.backToFront(stage.scene.getRoot()).reversed().stream()
                .filter(Placement::shown)
                .flatMap(placed -> Nodes.component(placed.node(), Button.class).stream())
                .sorted(Comparator.comparing(
                        button -> Cameras.screenOf(Nodes.of(button)).isEmpty()))
                .toList();
    }

    private boolean isUnderPointer(Button button) {
        Node node = Nodes.of(button);
        Vector2d pixel = game.input().mouse.add(0.5, 0.5, new Vector2d());
        return Cameras.picture(game.assets).contains((int) Math.floor(pixel.x), (int) Math.floor(pixel.y))
                && NodeShapes.subtreeBox(node, game.assets)
                        .contains(stage.lookout
                                .toPicture(Placement.of(node))
                                .invert()
                                .transformPosition(pixel));
    }

    private void click(Node button) {
        Nodes.lineage(button).stream()
                .filter(node -> Nodes.component(node, Script.class).isPresent())
                .findFirst()
                .ifPresent(owner -> game.send(owner, "onClick", game.toLua(button)));
    }

    /** A node in the colour that the button which it is part of now has. */
    Placement tinted(Placement placed) {
        return hovered.filter(button -> Nodes.lineage(placed.node()).contains(Nodes.of(button)))
                .map(button -> placed.tinted(held.equals(hovered) ? button.getPressedTint() : button.getHoverTint()))
                .orElse(placed);
    }
}

package org.tilewright.cli;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.tilewright.model.Node;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;
import org.tilewright.model.values.ProblemException;
import org.tilewright.runtime.Game;
import org.tilewright.runtime.InputLog;

/** Plays a game as a person would, by looking and pressing keys, and keeps what it pressed. */
final class Bot {
    private static final int PATIENCE = 15 * Game.RATE;

    private final Game game;
    private final InputLog log = new InputLog();
    private final Set<String> held = new HashSet<>();
    private final Node player;
    private final Node winScreen;
    private final List<Node> enemies;
    private Vector2d before;

    Bot(Game game) {
        this.game = game;
        player = tagged("player").getFirst();
        enemies = tagged("enemy");
        winScreen = onHud(game, "Win Screen");
        before = place();
    }

    Vector2d place() {
        return Placement.of(player).origin();
    }

    /** In cells a second. */
    Vector2d speed() {
        return place().sub(before).mul(Game.RATE);
    }

    /** The way from the player to each enemy that is left. */
    Stream<Vector2d> enemies() {
        Vector2d place = place();
        return enemies.stream()
                .filter(enemy -> Nodes.lineage(enemy).contains(game.scene().getRoot()))
                .map(enemy -> Placement.of(enemy).origin().sub(place));
    }

    private List<Node> tagged(String tag) {
        return Placement.inTreeOrder(game.scene().getRoot()).stream()
                .map(Placement::node)
                .filter(node -> node.getTags().contains(tag))
                .toList();
    }

    boolean hasWon() {
        return winScreen.isVisible();
    }

    static Node onHud(Game game, String name) {
        return Nodes.find(game.scene().getRoot(), "Camera/HUD/" + name).orElseThrow();
    }

    void hold(String key, boolean down) {
        if (down ? held.add(key) : held.remove(key)) {
            log.add(game.ticks() + (down ? " down " : " up ") + key);
        }
    }

    /** Holds the key that shortens a way along one axis, or neither once that is within some slack. */
    void steer(String less, String more, double way, double slack) {
        hold(less, way < -slack);
        hold(more, way > slack);
    }

    void tick() {
        before = place();
        log.tick(game);
    }

    /** Steers before each tick, until it is done or the game is won. */
    void until(String aim, BooleanSupplier done, Runnable steering) {
        for (int ticks = 0; !done.getAsBoolean() && !hasWon(); ticks++) {
            if (ticks == PATIENCE) {
                throw new AssertionError("the bot could not " + aim + "; it is at " + place().x + ", " + place().y);
            }
            steering.run();
            tick();
        }
    }

    /** Lets go of everything, waits for two seconds, and writes the recording. */
    void finish(Path file) throws ProblemException {
        held.stream().sorted().toList().forEach(key -> hold(key, false));
        for (int i = 0; i < 2 * Game.RATE; i++) {
            tick();
        }
        log.write(file, game.ticks());
    }
}

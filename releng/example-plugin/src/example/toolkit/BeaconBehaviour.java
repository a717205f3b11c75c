package example.toolkit;

import java.util.HashMap;
import java.util.Map;
import org.tilewright.model.Component;
import org.tilewright.model.components.Fields;
import org.tilewright.model.tree.Nodes;
import org.tilewright.runtime.Behaviour;
import org.tilewright.runtime.Game;

/** Calls {@code onBeacon(node, count)} in the script of a Beacon's node, once in each period. */
public final class BeaconBehaviour implements Behaviour {
    private final Map<Component, Integer> ticks = new HashMap<>();

    @Override
    public void tick(Game game, Component beacon) {
        int age = ticks.merge(beacon, 1, Integer::sum);
        long period = Math.round(new Fields(beacon).number("period") * Game.RATE);
        if (age % period == 0) {
            game.send(Nodes.of(beacon), "onBeacon", age / period);
        }
    }

    @Override
    public void stop(Game game, Component beacon) {
        ticks.remove(beacon);
    }
}

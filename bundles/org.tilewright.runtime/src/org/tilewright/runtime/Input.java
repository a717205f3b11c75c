package org.tilewright.runtime;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.tilewright.model.Project;

/** Keys and the mouse, as of a tick. A press that comes and goes between two ticks counts for one. */
public final class Input {
    /** The names of keys and mouse buttons. */
    public static final List<String> KEYS = Stream.of(
                    IntStream.concat(IntStream.rangeClosed('A', 'Z'), IntStream.rangeClosed('0', '9')).mapToObj(Character::toString),
                    IntStream.rangeClosed(1, 12).mapToObj(number -> "F" + number),
                    Stream.of("Left", "Right", "Up", "Down", "Space", "Enter", "Escape", "Tab", "Backspace", "Shift",
                            "Ctrl", "Alt", "MouseLeft", "MouseRight", "MouseMiddle"))
            .flatMap(names -> names).toList();

    final Map<String, Action> actions = new TreeMap<>();
    /** In pixels of the game's picture, from its top-left corner. */
    final Vector2d mouse = new Vector2d();

    private final Set<String> held = new HashSet<>();
    private final Set<String> tapped = new HashSet<>();
    private Set<String> fresh = Set.of();
    private Set<String> now = Set.of();
    private Set<String> before = Set.of();

    /** The keys of a named input. */
    record Action(List<String> buttons, List<String> left, List<String> right, List<String> up, List<String> down) {
        static Action of(String... lists) {
            List<List<String>> keys = Stream.of(lists).map(list -> List.of(list.toUpperCase(Locale.ROOT).strip().split("[\\s,]+"))).toList();
            return new Action(keys.get(0), keys.get(1), keys.get(2), keys.get(3), keys.get(4));
        }

        List<String> all() {
            return Stream.of(buttons, left, right, up, down).flatMap(List::stream).toList();
        }
    }

    Input(Project settings) {
        actions.put("Move", Action.of("", "Left A", "Right D", "Up W", "Down S"));
        actions.put("Jump", Action.of("Space", "", "", "", ""));
        settings.getActions().forEach(it ->
                actions.put(it.getName(), Action.of(it.getButtons(), it.getLeft(), it.getRight(), it.getUp(), it.getDown())));
    }

    static boolean isKey(String name) {
        return KEYS.stream().anyMatch(name::equalsIgnoreCase);
    }

    /** Takes effect at the next tick. */
    public void set(String key, boolean down) {
        String name = key.toUpperCase(Locale.ROOT);
        if (!down) {
            held.remove(name);
        } else if (held.add(name)) {
            tapped.add(name);
        }
    }

    public void moveMouse(double x, double y) {
        mouse.set(x, y);
    }

    void advance() {
        before = now;
        fresh = Set.copyOf(tapped);
        now = new HashSet<>(held);
        now.addAll(tapped);
        tapped.clear();
    }

    boolean isDown(List<String> keys) {
        return !Collections.disjoint(now, keys);
    }

    boolean wasPressed(List<String> keys) {
        return !Collections.disjoint(fresh, keys);
    }

    boolean wasReleased(List<String> keys) {
        return !isDown(keys) && !Collections.disjoint(before, keys);
    }

    int axis(List<String> negative, List<String> positive) {
        return Boolean.compare(isDown(positive), isDown(negative));
    }
}

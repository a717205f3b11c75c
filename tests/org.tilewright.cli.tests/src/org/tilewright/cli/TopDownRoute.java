package org.tilewright.cli;

import org.joml.Vector2d;

/** The way through the top-down sample. Places are in cells, to the right and down. */
final class TopDownRoute {
    private final Bot bot;

    private TopDownRoute(Bot bot) {
        this.bot = bot;
    }

    static void play(Bot bot) {
        TopDownRoute fox = new TopDownRoute(bot);

        fox.light(22.5, 16.5);
        fox.walk(21, 17.8).walk(8, 17.8).light(8, 6.5);
        fox.walk(9, 7.6)
                .walk(13.5, 7.5)
                .walk(22, 7)
                .walk(24, 5)
                .walk(30, 5)
                .walk(32, 3)
                .walk(39, 3)
                .light(39, 5.5);
        fox.walk(40.5, 6.5)
                .walk(40.5, 10)
                .walk(38, 12.5)
                .walk(38, 19)
                .walk(41.5, 19.5)
                .walk(41.8, 26)
                .walk(39.5, 26)
                .light(39.5, 28.5);
        fox.walk(39.5, 26)
                .walk(41.8, 26)
                .walk(41.8, 23.3)
                .walk(35, 23.3)
                .walk(34.5, 27.5)
                .walk(21, 27.5)
                .walk(19, 26.8)
                .walk(5, 26.8)
                .light(5, 28);
    }

    private TopDownRoute walk(double column, double row) {
        return approach(column, row, 0.2);
    }

    /** Walks up to a brazier, and leans on it. */
    private void light(double column, double row) {
        approach(column, row, 0.9);
        for (int i = 0; i < 6; i++) {
            bot.tick();
        }
    }

    /** It dashes at any slime that is about to touch it. */
    private TopDownRoute approach(double column, double row, double distance) {
        Vector2d goal = new Vector2d(column, -row);
        bot.until("walk to " + column + ", " + row, () -> bot.place().distance(goal) < distance, () -> {
            bot.steer("Left", "Right", goal.x - bot.place().x, 0.1);
            bot.steer("Down", "Up", goal.y - bot.place().y, 0.1);
            bot.hold("Space", bot.enemies().anyMatch(way -> way.length() < 1.1));
        });
        return this;
    }
}

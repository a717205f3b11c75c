package org.tilewright.cli;

/** The way through the platformer sample. Places are the world's x. */
final class PlatformerRoute {
    /** The seconds for which the fox slides on after a key is let go. */
    private static final double SLIDE = 0.08;

    private final Bot bot;

    private PlatformerRoute(Bot bot) {
        this.bot = bot;
    }

    static void play(Bot bot) {
        PlatformerRoute fox = new PlatformerRoute(bot);
        // The pond, a crate and the pits.
        fox.run(15.3)
                .jump(18)
                .jump(21.5)
                .run(33.5)
                .run(36.5)
                .jump(36.5)
                .run(40.8)
                .jump(45);
        fox.run(46.8).jump(49.5).run(50.6).jump(55.3).run(56.5).jump(61);
        // Up the ledges, and down through those of the shaft.
        fox.run(69.5).jump(69.5).jump(72.5).jump(75.5).run(90.5).drop().drop().drop();
        // The cave.
        fox.run(94.8).jump(99).jump(102).run(102.6).jump(106).run(107).jump(111);
        // A swim, the lake's pillars and the ruins.
        fox.run(132.8)
                .swim()
                .land(135)
                .run(135.5)
                .jump(139.5)
                .run(140.3)
                .jump(144)
                .jump(148)
                .run(150.3)
                .jump(154.8);
        fox.run(167.8).jump(172.3).jump(175).run(177.3).jump(182.3).jump(185.5).run(189);
    }

    private double wayTo(double x) {
        return x - bot.place().x - bot.speed().x * SLIDE;
    }

    /** It leaps over any beetle in its way. */
    private PlatformerRoute run(double x) {
        bot.until("run to " + x, () -> Math.abs(wayTo(x)) < 0.2, () -> {
            bot.steer("Left", "Right", wayTo(x), 0.1);
            boolean beetle = bot.enemies().anyMatch(way -> way.x > 0 && way.x < 2.2 && Math.abs(way.y) < 1);
            bot.hold("Space", beetle || bot.speed().y > 8);
        });
        return this;
    }

    private PlatformerRoute jump(double x) {
        if (bot.speed().y < -2 || bot.speed().y > 2) {
            land(bot.place().x);
        }
        bot.hold("Space", true);
        return land(x);
    }

    /** Sinks into the lake, and leaps out of it. */
    private PlatformerRoute swim() {
        bot.steer("Left", "Right", 0, 0);
        bot.until("reach the water", () -> bot.place().y < -17.3, () -> {});
        bot.hold("Space", true);
        return this;
    }

    private PlatformerRoute drop() {
        bot.hold("Down", true);
        bot.hold("Space", true);
        land(bot.place().x);
        bot.hold("Down", false);
        return this;
    }

    /** The top of a jump is level too, but only for a tick. */
    private PlatformerRoute land(double x) {
        int[] level = {0};
        bot.until("land at " + x, () -> level[0] > 4, () -> {
            bot.steer("Left", "Right", wayTo(x), 0.15);
            level[0] = Math.abs(bot.speed().y) < 0.2 ? level[0] + 1 : 0;
        });
        bot.hold("Space", false);
        bot.tick();
        return this;
    }
}

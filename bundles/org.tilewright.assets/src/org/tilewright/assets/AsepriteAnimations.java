package org.tilewright.assets;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.tilewright.aseprite.Aseprite;
import org.tilewright.model.Animation;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Sprite;
import org.tilewright.model.values.FrameList;
import org.tilewright.model.xml.XmlWriter;

/** Brings a sprite's animations up to date with its Aseprite file. */
final class AsepriteAnimations {
    private static final int MOST_STEPS = 10_000;

    private AsepriteAnimations() {}

    /** Gives a sprite an animation for each of its file's tags, or one of every frame if that has none. */
    static void animate(Sprite sprite, AsepriteArt art) {
        Aseprite file = art.file();
        Set<String> names = new HashSet<>();
        for (Aseprite.Tag tag :
                file.tags().isEmpty() && file.frames().size() > 1 ? List.of(art.everyFrame()) : file.tags()) {
            String name = XmlWriter.holdable(tag.name());
            if (!names.add(name)) {
                continue;
            }
            Animation animation = sprite.getAnimations().stream()
                    .filter(each -> each.getName().equals(name))
                    .findFirst()
                    .orElseGet(() -> {
                        sprite.getAnimations().add(ModelFactory.eINSTANCE.createAnimation());
                        sprite.getAnimations().getLast().setName(name);
                        sprite.getAnimations().getLast().setLoop(tag.repeats() == 0);
                        return sprite.getAnimations().getLast();
                    });
            // An animation has one rate, so a longer frame is listed several times.
            List<Integer> run = tag.run();
            int[] millis = run.stream()
                    .mapToInt(frame -> file.frames().get(frame).millis())
                    .toArray();
            int common = Arrays.stream(millis)
                    .mapToObj(BigInteger::valueOf)
                    .reduce(BigInteger.ZERO, BigInteger::gcd)
                    .intValue();
            double step = Math.max(
                    common,
                    Math.min(65535, Arrays.stream(millis).asDoubleStream().sum() / MOST_STEPS));
            FrameList frames = new FrameList(IntStream.range(0, millis.length)
                    .boxed()
                    .flatMap(i -> Collections.nCopies((int) Math.max(1, millis[i] / step), run.get(i)).stream())
                    .limit(MOST_STEPS)
                    .toList());
            if (!frames.equals(animation.getFrames()) || animation.getRate() != 1000 / step) {
                animation.setFrames(frames);
                animation.setRate(1000 / step);
            }
        }
    }
}

package org.tilewright.model.values;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The frames of an animation, in order, written as numbers and ranges: {@code 0-3 5}. Never empty. */
public record FrameList(List<Integer> frames) {
    private static final Pattern RANGE = Pattern.compile("(\\d{1,5})(?:-(\\d{1,5}))?");
    public static final int MAX_FRAMES = 10_000;

    public static FrameList parse(String text) {
        List<Integer> frames = new ArrayList<>();
        for (String word : text.strip().split("[\\s,]+", -1)) {
            Matcher range = RANGE.matcher(word);
            if (!range.matches()) {
                throw new IllegalArgumentException("expected frame numbers and ranges, such as 0-3 5");
            }
            int first = Integer.parseInt(range.group(1));
            int last = range.group(2) == null ? first : Integer.parseInt(range.group(2));
            for (int i = 0; i <= Math.abs(last - first); i++) {
                frames.add(first + i * Integer.signum(last - first));
            }
            if (frames.size() > MAX_FRAMES) {
                throw new IllegalArgumentException("expected at most " + MAX_FRAMES + " frames");
            }
        }
        return new FrameList(List.copyOf(frames));
    }

    @Override
    public String toString() {
        StringJoiner words = new StringJoiner(" ");
        for (int from = 0; from < frames.size(); ) {
            int to = from;
            while (to + 1 < frames.size() && frames.get(to + 1) == frames.get(to) + 1) {
                to++;
            }
            words.add(frames.get(from) + (to > from ? "-" + frames.get(to) : ""));
            from = to + 1;
        }
        return words.toString();
    }
}

package org.tilewright.model.values;

import java.math.BigDecimal;

/** Numbers as text: a point for decimals whatever the locale, and no needless digits. */
public final class Numbers {
    private Numbers() {}

    public static String format(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }

    /** @throws IllegalArgumentException unless the text is a number from min to max */
    public static double parse(String text, double min, double max) {
        double value;
        try {
            value = new BigDecimal(text.strip()).doubleValue();
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("expected a number", e);
        }
        if (value < min || value > max) {
            throw new IllegalArgumentException("expected a number from " + format(min) + " to " + format(max));
        }
        return value;
    }

    /** @throws IllegalArgumentException unless the text is a whole number from min to max */
    public static int parseWhole(String text, int min, int max) {
        double value = parse(text, min, max);
        if (value != Math.rint(value)) {
            throw new IllegalArgumentException("expected a whole number");
        }
        return (int) value;
    }
}

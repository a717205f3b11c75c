package org.tilewright.aseprite;

import java.util.Arrays;

/** Aseprite's blend modes, in the order that its files number them. */
public enum Blending {
    NORMAL,
    MULTIPLY,
    SCREEN,
    OVERLAY,
    DARKEN,
    LIGHTEN,
    COLOR_DODGE,
    COLOR_BURN,
    HARD_LIGHT,
    SOFT_LIGHT,
    DIFFERENCE,
    EXCLUSION,
    HUE,
    SATURATION,
    COLOR,
    LUMINOSITY,
    ADDITION,
    SUBTRACT,
    DIVIDE;

    /** One straight ARGB pixel over another, at an opacity from 0 to 1. */
    int over(int front, int back, double opacity) {
        double frontAlpha = (front >>> 24) / 255.0 * opacity;
        double backAlpha = (back >>> 24) / 255.0;
        if (frontAlpha == 0 || frontAlpha == 1 && this == NORMAL) {
            return frontAlpha == 0 ? back : front;
        }
        double[] source = channels(front);
        double[] backdrop = channels(back);
        double[] blended = blend(backdrop, source);
        // Where the backdrop is thin, Aseprite fades from the blended colour to the plain one in these two steps.
        double share = backAlpha + (1 - backAlpha) * backAlpha * frontAlpha;
        double alpha = frontAlpha + backAlpha * (1 - frontAlpha);
        int result = (int) Math.round(alpha * 255);
        for (int i = 0; i < 3; i++) {
            double color = source[i] + (blended[i] - source[i]) * share;
            result = result << 8
                    | Math.clamp(Math.round((backdrop[i] + (color - backdrop[i]) * frontAlpha / alpha) * 255), 0, 255);
        }
        return result;
    }

    private static double[] channels(int argb) {
        return new double[] {(argb >> 16 & 0xFF) / 255.0, (argb >> 8 & 0xFF) / 255.0, (argb & 0xFF) / 255.0};
    }

    private double[] blend(double[] back, double[] front) {
        return switch (this) {
            case HUE -> withLight(withSaturation(front, saturation(back)), light(back));
            case SATURATION -> withLight(withSaturation(back, saturation(front)), light(back));
            case COLOR -> withLight(front, light(back));
            case LUMINOSITY -> withLight(back, light(front));
            default -> new double[] {blend(back[0], front[0]), blend(back[1], front[1]), blend(back[2], front[2])};
        };
    }

    private double blend(double back, double front) {
        return switch (this) {
            case MULTIPLY -> back * front;
            case SCREEN -> back + front - back * front;
            case OVERLAY -> HARD_LIGHT.blend(front, back);
            case DARKEN -> Math.min(back, front);
            case LIGHTEN -> Math.max(back, front);
            case COLOR_DODGE -> DIVIDE.blend(back, 1 - front);
            case COLOR_BURN -> 1 - DIVIDE.blend(1 - back, front);
            case HARD_LIGHT -> front < 0.5 ? 2 * back * front : SCREEN.blend(back, 2 * front - 1);
            case SOFT_LIGHT ->
                front <= 0.5
                        ? back - (1 - 2 * front) * back * (1 - back)
                        : back
                                + (2 * front - 1)
                                        * ((back <= 0.25 ? ((16 * back - 12) * back + 4) * back : Math.sqrt(back))
                                                - back);
            case DIFFERENCE -> Math.abs(back - front);
            case EXCLUSION -> back + front - 2 * back * front;
            case ADDITION -> Math.min(1, back + front);
            case SUBTRACT -> Math.max(0, back - front);
            case DIVIDE -> back == 0 ? 0 : Math.min(1, back / front);
            default -> front;
        };
    }

    private static double light(double[] color) {
        return 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2];
    }

    private static double least(double[] color) {
        return Math.min(color[0], Math.min(color[1], color[2]));
    }

    private static double saturation(double[] color) {
        return Math.max(color[0], Math.max(color[1], color[2])) - least(color);
    }

    private static double[] withSaturation(double[] color, double wanted) {
        double range = saturation(color);
        return Arrays.stream(color)
                .map(each -> range == 0 ? 0 : (each - least(color)) * wanted / range)
                .toArray();
    }

    /** Moves a colour to a luminosity, and draws it towards grey as far as it must to stay in range. */
    private static double[] withLight(double[] color, double wanted) {
        double shift = wanted - light(color);
        double low = least(color) + shift;
        double high = low + saturation(color);
        double pull = low < -1e-9 ? wanted / (wanted - low) : high > 1 + 1e-9 ? (1 - wanted) / (high - wanted) : 1;
        return Arrays.stream(color)
                .map(each -> wanted + (each + shift - wanted) * pull)
                .toArray();
    }
}

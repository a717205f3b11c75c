package org.tilewright.render;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.joml.Matrix3d;
import org.joml.Matrix3x2d;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.tilewright.assets.Assets;
import org.tilewright.model.ColorProperty;
import org.tilewright.model.FlagProperty;
import org.tilewright.model.Node;
import org.tilewright.model.NumberProperty;
import org.tilewright.model.Property;
import org.tilewright.model.WholeProperty;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Problem;
import org.tilewright.render.gl.Look;
import org.tilewright.render.gl.Shader;

/**
 * Works out how each drawable is shaded, and keeps materials' shaders. One that is refused is reported and left out.
 */
final class Looks implements AutoCloseable {
    private static final String TIME = "time";

    private final Assets assets;
    private final Map<AssetPath, Compiled> shaders = new HashMap<>();

    private record Compiled(String source, Shader shader) {}

    Looks(Assets assets) {
        this.assets = assets;
    }

    /** @param time of animations, in seconds */
    Look of(Drawable drawable, Viewport viewport, double time) {
        Look plain = new Look(drawable.placed().blend(), drawable.isLit(), Optional.empty());
        Node node = drawable.placed().node();
        AssetPath path = node.getMaterial() == null ? null : node.getMaterial().getShader();
        Optional<String> source = path == null ? Optional.empty() : assets.text(path);
        if (path == null || source.isEmpty()) {
            return plain;
        }
        Shader shader = shader(path, source.get());
        Matrix3d clipToWorld = viewport.project(
                        new Matrix3x2d(), drawable.placed().z())
                .toClip()
                .invert(new Matrix3d());
        Look look = new Look(
                plain.blend(), plain.lit(), Optional.of(new Look.Effect(shader, uniforms(node, time), clipToWorld)));
        Optional<Shader.Failure> failure = shader.failure(look);
        failure.ifPresent(
                found -> assets.report(path, new Problem(assets.files().fileOf(path), found.line(), found.message())));
        return failure.isPresent() ? plain : look;
    }

    static boolean isAnimated(Look look) {
        return look.effect().filter(effect -> effect.shader().reads(TIME)).isPresent();
    }

    private Shader shader(AssetPath path, String source) {
        Compiled known = shaders.get(path);
        if (known == null || !known.source.equals(source)) {
            if (known != null) {
                known.shader.close();
            }
            known = new Compiled(source, new Shader(source));
            shaders.put(path, known);
        }
        return known.shader;
    }

    private static Map<String, Vector4fc> uniforms(Node node, double time) {
        Map<String, Vector4fc> values = new HashMap<>();
        for (Property property : node.getProperties()) {
            values.put(
                    property.getName(),
                    switch (property) {
                        case NumberProperty number -> new Vector4f((float) number.getValue());
                        case WholeProperty whole -> new Vector4f(whole.getValue());
                        case FlagProperty flag -> new Vector4f(flag.isValue() ? 1 : 0);
                        case ColorProperty color -> Colors.of(color.getValue());
                        default -> new Vector4f(0);
                    });
        }
        values.put(TIME, new Vector4f((float) time));
        return values;
    }

    @Override
    public void close() {
        shaders.values().forEach(each -> each.shader.close());
        shaders.clear();
    }
}

package org.tilewright.render.gl;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Vector4fc;
import org.lwjgl.opengl.GL11;
import org.tilewright.model.BlendMode;
import org.tilewright.render.Viewport;

/** Sets OpenGL up for a look: its program, what that reads, and blending. */
final class Shading implements AutoCloseable {
    private final Shader plain = new Shader("");
    private final Map<String, Program> shortcuts = new HashMap<>();
    private @Nullable Texture backdrop;
    private @Nullable Texture light;
    private int width;
    private int height;

    /** What is known of the art of all the quads in one call. */
    enum Art {
        ANY,
        OPAQUE,
        WHITE
    }

    void begin(Viewport viewport) {
        width = viewport.width();
        height = viewport.height();
    }

    void light(Texture map) {
        light = map;
    }

    /** @param art what the quads are cut from */
    void use(Look look, Vector4fc tint, Texture art, Art kind) {
        Program program = programFor(look, tint, kind);
        program.use(tint);
        program.set("tw_size", width, height, 0, 0);
        program.set("tw_artSize", art.width(), art.height(), 0, 0);
        look.effect().ifPresent(program::set);
        if (look.needsBackdrop()) {
            program.set("tw_backdrop", 1, copyOfTarget());
        }
        if (look.lit()) {
            program.set("tw_light", 2, Objects.requireNonNull(light));
        }
        if (kind != Art.ANY
                && tint.w() == 1
                && look.blend() == BlendMode.NORMAL
                && look.effect().isEmpty()) {
            GL11.glDisable(GL11.GL_BLEND);
        } else {
            GL11.glEnable(GL11.GL_BLEND);
        }
        GL11.glBlendFunc(GL11.GL_ONE, look.blend() == BlendMode.ADD ? GL11.GL_ONE : GL11.GL_ONE_MINUS_SRC_ALPHA);
    }

    private Program programFor(Look look, Vector4fc tint, Art kind) {
        if (look.effect().isEmpty()
                && !look.lit()
                && !look.needsBackdrop()
                && (kind == Art.WHITE || tint.equals(1, 1, 1, 1))) {
            return shortcuts.computeIfAbsent(
                    kind == Art.WHITE ? Fragments.COLOR_ALONE : Fragments.ART_ALONE, Program::new);
        }
        return look.effect().map(Look.Effect::shader).orElse(plain).program(look);
    }

    private Texture copyOfTarget() {
        Texture copy = backdrop;
        if (copy == null || copy.width() != width || copy.height() != height) {
            dropBackdrop();
            copy = new Texture(width, height);
            backdrop = copy;
        }
        copy.bind(false);
        GL11.glCopyTexSubImage2D(GL11.GL_TEXTURE_2D, 0, 0, 0, 0, 0, width, height);
        return copy;
    }

    private void dropBackdrop() {
        if (backdrop != null) {
            backdrop.close();
        }
    }

    @Override
    public void close() {
        dropBackdrop();
        plain.close();
        shortcuts.values().forEach(Program::close);
    }
}

package org.tilewright.render.gl;

import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.Map;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL13;
import org.lwjgl.opengl.GL20;
import org.lwjgl.system.MemoryStack;

/** One linked shader program. A uniform that it does not read is passed over. */
final class Program implements AutoCloseable {
    static final int POSITION = 0;
    static final int TEXEL = 1;
    static final int REGION = 2;

    private static final String VERTEX = """
            #version 120
            attribute vec3 position;
            attribute vec2 texel;
            attribute vec4 region;
            varying vec2 tw_texel;
            varying vec4 tw_region;
            void main() {
                tw_texel = texel;
                tw_region = region;
                gl_Position = vec4(position.xy, 0.0, position.z);
            }
            """;

    private final int id = GL20.glCreateProgram();
    private final Map<String, Uniform> uniforms = new HashMap<>();

    private record Uniform(int location, int type) {}

    /** Its message is the driver's log. */
    static final class Refused extends IllegalStateException {
        private static final long serialVersionUID = 1;

        Refused(String log) {
            super(log);
        }
    }

    Program(String fragment) {
        String log = attach(GL20.GL_VERTEX_SHADER, VERTEX) + attach(GL20.GL_FRAGMENT_SHADER, fragment);
        GL20.glBindAttribLocation(id, POSITION, "position");
        GL20.glBindAttribLocation(id, TEXEL, "texel");
        GL20.glBindAttribLocation(id, REGION, "region");
        GL20.glLinkProgram(id);
        if (GL20.glGetProgrami(id, GL20.GL_LINK_STATUS) == GL11.GL_FALSE) {
            Refused refused = new Refused(log + GL20.glGetProgramInfoLog(id));
            close();
            throw refused;
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer type = stack.mallocInt(1);
            for (int i = GL20.glGetProgrami(id, GL20.GL_ACTIVE_UNIFORMS) - 1; i >= 0; i--) {
                String name = GL20.glGetActiveUniform(id, i, stack.mallocInt(1), type);
                uniforms.put(name, new Uniform(GL20.glGetUniformLocation(id, name), type.get(0)));
            }
        }
    }

    /** Gives the compiler's log. */
    private String attach(int type, String source) {
        int shader = GL20.glCreateShader(type);
        GL20.glShaderSource(shader, source);
        GL20.glCompileShader(shader);
        String log = GL20.glGetShaderInfoLog(shader);
        GL20.glAttachShader(id, shader);
        GL20.glDeleteShader(shader);
        return log + "\n";
    }

    /** The colour has straight alpha. */
    void use(Vector4fc tint) {
        GL20.glUseProgram(id);
        set("tw_color", tint.x() * tint.w(), tint.y() * tint.w(), tint.z() * tint.w(), tint.w());
    }

    boolean has(String name) {
        return uniforms.containsKey(name);
    }

    /** Sets each uniform of an effect. One that is not given is 0, whatever another node set it to. */
    void set(Look.Effect effect) {
        uniforms.forEach((name, uniform) -> {
            if (!name.startsWith("tw_")) {
                Vector4fc value = effect.uniforms().getOrDefault(name, new Vector4f(0));
                set(name, value.x(), value.y(), value.z(), value.w());
            } else if (uniform.type == GL20.GL_FLOAT_MAT3) {
                GL20.glUniformMatrix3fv(
                        uniform.location, false, effect.clipToWorld().get(new float[9]));
            }
        });
    }

    void set(String name, float x, float y, float z, float w) {
        Uniform uniform = uniforms.get(name);
        if (uniform == null) {
            return;
        }
        switch (uniform.type) {
            case GL11.GL_FLOAT -> GL20.glUniform1f(uniform.location, x);
            case GL20.GL_FLOAT_VEC2 -> GL20.glUniform2f(uniform.location, x, y);
            case GL20.GL_FLOAT_VEC3 -> GL20.glUniform3f(uniform.location, x, y, z);
            case GL20.GL_FLOAT_VEC4 -> GL20.glUniform4f(uniform.location, x, y, z, w);
            case GL11.GL_INT, GL20.GL_BOOL -> GL20.glUniform1i(uniform.location, (int) x);
            default -> {}
        }
    }

    /** Has a sampler read a texture, through a unit other than the art's. */
    void set(String name, int unit, Texture texture) {
        Uniform uniform = uniforms.get(name);
        if (uniform != null) {
            GL13.glActiveTexture(GL13.GL_TEXTURE0 + unit);
            texture.bind(false);
            GL13.glActiveTexture(GL13.GL_TEXTURE0);
            GL20.glUniform1i(uniform.location, unit);
        }
    }

    @Override
    public void close() {
        // A program that is in use is not deleted until another is.
        GL20.glUseProgram(0);
        GL20.glDeleteProgram(id);
    }
}

package org.tilewright.render.gl;

import org.joml.Vector4fc;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL20;

/** The shader program: a texture times a colour. */
final class Program implements AutoCloseable {
    static final int POSITION = 0;
    static final int TEXEL = 1;

    private static final String VERTEX = """
            #version 120
            attribute vec3 position;
            attribute vec2 texel;
            varying vec2 uv;
            void main() {
                uv = texel;
                gl_Position = vec4(position.xy, 0.0, position.z);
            }
            """;
    private static final String FRAGMENT = """
            #version 120
            uniform sampler2D art;
            uniform vec4 color;
            varying vec2 uv;
            void main() {
                gl_FragColor = texture2D(art, uv) * color;
            }
            """;

    private final int id = GL20.glCreateProgram();
    private final int color;

    Program() {
        this(FRAGMENT);
    }

    Program(String fragment) {
        attach(GL20.GL_VERTEX_SHADER, VERTEX);
        attach(GL20.GL_FRAGMENT_SHADER, fragment);
        GL20.glBindAttribLocation(id, POSITION, "position");
        GL20.glBindAttribLocation(id, TEXEL, "texel");
        GL20.glLinkProgram(id);
        if (GL20.glGetProgrami(id, GL20.GL_LINK_STATUS) == GL11.GL_FALSE) {
            throw new IllegalStateException("the driver refused the shader: " + GL20.glGetProgramInfoLog(id));
        }
        color = uniform("color");
    }

    int uniform(String name) {
        return GL20.glGetUniformLocation(id, name);
    }

    private void attach(int type, String source) {
        int shader = GL20.glCreateShader(type);
        GL20.glShaderSource(shader, source);
        GL20.glCompileShader(shader);
        GL20.glAttachShader(id, shader);
        GL20.glDeleteShader(shader);
    }

    /** The colour has straight alpha. */
    void use(Vector4fc tint) {
        GL20.glUseProgram(id);
        GL20.glUniform4f(color, tint.x() * tint.w(), tint.y() * tint.w(), tint.z() * tint.w(), tint.w());
    }

    @Override
    public void close() {
        // A program that is in use is not deleted until another is.
        GL20.glUseProgram(0);
        GL20.glDeleteProgram(id);
    }
}

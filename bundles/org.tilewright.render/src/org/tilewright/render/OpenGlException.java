package org.tilewright.render;

/** OpenGL is missing or too old. The message says why, for the user. */
public final class OpenGlException extends Exception {
    private static final long serialVersionUID = 1L;

    public OpenGlException(String message) {
        super(message);
    }

    /** Takes the reason from a library's failure, such as a native library that did not load. */
    public OpenGlException(Throwable cause) {
        super(innermost(cause).getMessage(), cause);
    }

    private static Throwable innermost(Throwable failure) {
        Throwable cause = failure.getCause();
        return cause == null ? failure : innermost(cause);
    }
}

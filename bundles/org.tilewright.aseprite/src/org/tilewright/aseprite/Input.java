package org.tilewright.aseprite;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.zip.InflaterInputStream;
import org.tilewright.model.values.ProblemException;

/** Reads little-endian values from a part of a file, and never past its end. */
final class Input {
    private final ByteBuffer buffer;
    private final Path file;

    Input(byte[] bytes, Path file) {
        this(ByteBuffer.wrap(bytes), file);
    }

    private Input(ByteBuffer buffer, Path file) {
        this.buffer = buffer.order(ByteOrder.LITTLE_ENDIAN);
        this.file = file;
    }

    /** Takes the next bytes as a part of their own. */
    Input part(int length) throws ProblemException {
        Input part = new Input(need(length).duplicate().limit(buffer.position() + length), file);
        skip(length);
        return part;
    }

    void skip(int length) throws ProblemException {
        need(length).position(buffer.position() + length);
    }

    int octet() throws ProblemException {
        return need(1).get() & 0xFF;
    }

    int word() throws ProblemException {
        return need(2).getChar();
    }

    int int32() throws ProblemException {
        return need(4).getInt();
    }

    long int64() throws ProblemException {
        return need(8).getLong();
    }

    /** A number of things that follow, each at least a byte long. */
    int count() throws ProblemException {
        int count = int32();
        need(count);
        return count;
    }

    String text() throws ProblemException {
        return new String(bytes(word()), StandardCharsets.UTF_8);
    }

    byte[] bytes(int length) throws ProblemException {
        need(length);
        byte[] bytes = new byte[length];
        buffer.get(bytes);
        return bytes;
    }

    /** Unpacks the rest as zlib data. Memory is taken as the data arrives, not as the file promises it. */
    byte[] inflate(int length) throws ProblemException {
        byte[] bytes;
        try (InputStream in = new InflaterInputStream(
                new ByteArrayInputStream(buffer.array(), buffer.position(), buffer.remaining()))) {
            bytes = in.readNBytes(length);
        } catch (IOException e) {
            throw problem("compressed data is damaged: " + e.getMessage());
        }
        if (bytes.length < length) {
            throw problem("compressed data holds " + bytes.length + " bytes where " + length + " are expected");
        }
        return bytes;
    }

    ProblemException problem(String message) {
        return new ProblemException(file, 0, "at byte " + buffer.position() + ": " + message);
    }

    private ByteBuffer need(int length) throws ProblemException {
        if (length < 0 || length > buffer.remaining()) {
            throw problem("the file is damaged or cut short");
        }
        return buffer;
    }
}

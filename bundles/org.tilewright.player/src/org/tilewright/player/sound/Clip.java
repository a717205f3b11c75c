package org.tilewright.player.sound;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import org.lwjgl.stb.STBVorbis;
import org.lwjgl.stb.STBVorbisInfo;
import org.lwjgl.system.MemoryUtil;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.xml.XmlReader;

/**
 * A decoded sound.
 *
 * @param channels 1 or 2
 * @param rate frames in a second
 * @param samples of 16 bits, with the channels of a frame side by side
 */
record Clip(int channels, int rate, short[] samples) {
    /** About 25 minutes of stereo at 44.1 kHz. A sound is decoded whole. */
    private static final int MOST_SAMPLES = 1 << 27;

    /** Reads a WAV or an Ogg Vorbis file, whichever its content is. */
    static Clip read(Path file) throws ProblemException {
        byte[] bytes = XmlReader.bytesOf(file);
        String start = new String(bytes, 0, Math.min(12, bytes.length), StandardCharsets.ISO_8859_1);
        if (start.startsWith("OggS")) {
            return ogg(bytes, file);
        }
        if (!start.startsWith("RIFF") || !start.endsWith("WAVE")) {
            throw new ProblemException(file, 0, "this is not a WAV or an Ogg Vorbis file");
        }
        try (AudioInputStream in = AudioSystem.getAudioInputStream(new ByteArrayInputStream(bytes))) {
            AudioFormat own = in.getFormat();
            check(
                    file,
                    own.getChannels(),
                    (int) own.getSampleRate(),
                    Math.min(in.getFrameLength(), bytes.length / own.getFrameSize()));
            byte[] pcm = AudioSystem.getAudioInputStream(
                            new AudioFormat(own.getSampleRate(), 16, own.getChannels(), true, false), in)
                    .readAllBytes();
            short[] samples = new short[pcm.length / 2 / own.getChannels() * own.getChannels()];
            ByteBuffer.wrap(pcm).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer().get(samples);
            return new Clip(own.getChannels(), (int) own.getSampleRate(), samples);
        } catch (ProblemException e) {
            throw e;
        } catch (UnsupportedAudioFileException | IOException | IllegalArgumentException | ArithmeticException e) {
            throw new ProblemException(file, 0, "this WAV file is damaged or compressed; save it as plain PCM");
        }
    }

    private static Clip ogg(byte[] bytes, Path file) throws ProblemException {
        ByteBuffer data = MemoryUtil.memAlloc(bytes.length).put(bytes).flip();
        long decoder = STBVorbis.stb_vorbis_open_memory(data, new int[1], null);
        try (STBVorbisInfo info = STBVorbisInfo.malloc()) {
            int frames = decoder == 0 ? 0 : STBVorbis.stb_vorbis_stream_length_in_samples(decoder);
            if (frames == 0) {
                throw new ProblemException(file, 0, "this Ogg file is damaged, or holds something other than Vorbis");
            }
            STBVorbis.stb_vorbis_get_info(decoder, info);
            check(file, info.channels(), info.sample_rate(), Integer.toUnsignedLong(frames));
            short[] samples = new short[frames * info.channels()];
            int read = STBVorbis.stb_vorbis_get_samples_short_interleaved(decoder, info.channels(), samples);
            return new Clip(
                    info.channels(),
                    info.sample_rate(),
                    read == frames ? samples : Arrays.copyOf(samples, read * info.channels()));
        } finally {
            if (decoder != 0) {
                STBVorbis.stb_vorbis_close(decoder);
            }
            MemoryUtil.memFree(data);
        }
    }

    private static void check(Path file, int channels, int rate, long frames) throws ProblemException {
        if (channels < 1 || channels > 2 || rate < 1) {
            throw new ProblemException(
                    file, 0, "it has " + channels + " channels at " + rate + " Hz; save it as mono or stereo");
        }
        if (frames * channels > MOST_SAMPLES) {
            throw new ProblemException(
                    file, 0, "it is over the limit of " + MOST_SAMPLES + " samples, about 25 minutes of stereo");
        }
    }
}

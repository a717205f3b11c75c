package org.tilewright.player.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.ALC10;
import org.lwjgl.openal.SOFTLoopback;
import org.tilewright.assets.Assets;
import org.tilewright.fixtures.Checkout;
import org.tilewright.fixtures.TestProject;
import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Problem;
import org.tilewright.runtime.Speakers;

/**
 * What comes out of OpenAL, through its loopback device. Each tone is half a second of 440 Hz, at half of full scale.
 */
class MixerTest {
    private static final int RATE = 44100;

    @TempDir
    Path folder;

    private Assets assets;
    private Mixer mixer;
    private long loopback;

    /** @param peak from 0 to 1 */
    private record Heard(double peak, double hertz) {}

    @BeforeEach
    void open() throws IOException {
        assets = new Assets(new TestProject(folder).files());
        mixer = new Mixer(assets, () -> {
            loopback = SOFTLoopback.alcLoopbackOpenDeviceSOFT((String) null);
            return Device.of(
                    loopback,
                    ALC10.ALC_FREQUENCY,
                    RATE,
                    SOFTLoopback.ALC_FORMAT_CHANNELS_SOFT,
                    SOFTLoopback.ALC_MONO_SOFT,
                    SOFTLoopback.ALC_FORMAT_TYPE_SOFT,
                    SOFTLoopback.ALC_FLOAT_SOFT);
        });
    }

    @AfterEach
    void close() {
        mixer.close();
    }

    private AssetPath wav(int bits, int channels) throws IOException {
        ByteBuffer pcm = ByteBuffer.allocate(2 * channels * 11025).order(ByteOrder.LITTLE_ENDIAN);
        IntStream.range(0, channels * 11025)
                .forEach(i -> pcm.putShort((short) (16384 * Math.sin(2 * Math.PI * 440 * (i / channels) / 22050))));
        AudioInputStream tone = new AudioInputStream(
                new ByteArrayInputStream(pcm.array()), new AudioFormat(22050, 16, channels, true, false), 11025);
        AudioFormat.Encoding encoding = bits == 8
                ? AudioFormat.Encoding.PCM_UNSIGNED
                : bits == 32 ? AudioFormat.Encoding.PCM_FLOAT : AudioFormat.Encoding.PCM_SIGNED;
        AudioSystem.write(
                AudioSystem.getAudioInputStream(
                        new AudioFormat(encoding, 22050, bits, channels, bits / 8 * channels, 22050, false), tone),
                AudioFileFormat.Type.WAVE,
                folder.resolve("a tone.wav").toFile());
        return AssetPath.parse("a tone.wav");
    }

    private static byte[] ogg() throws IOException {
        return Files.readAllBytes(Checkout.resolve("tests/org.tilewright.player.tests/sounds/tone-440.ogg"));
    }

    /** The last tenth of a second of some more. */
    private Heard listen(double seconds) {
        float[] out = new float[(int) (seconds * RATE)];
        SOFTLoopback.alcRenderSamplesSOFT(loopback, out, out.length);
        int from = out.length - RATE / 10;
        return new Heard(
                IntStream.range(from, out.length)
                        .mapToDouble(i -> Math.abs(out[i]))
                        .max()
                        .orElseThrow(),
                10
                        * IntStream.range(from, out.length)
                                .filter(i -> out[i - 1] <= 0 && out[i] > 0)
                                .count());
    }

    private void assertToneThenSilence() {
        Heard heard = listen(0.45);
        assertThat(heard.hertz).isCloseTo(440, within(10.0));
        assertThat(heard.peak).isGreaterThan(0.3);
        assertThat(listen(0.2).peak).isLessThan(1e-3);
        assertThat(assets.problems()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"8, 1", "16, 1", "16, 2", "24, 2", "32, 1"})
    void aWavPlaysOnceAtItsPitch(int bits, int channels) throws IOException {
        mixer.play(wav(bits, channels), false, 1, 1);
        assertToneThenSilence();
    }

    @Test
    void soDoesAnOgg() throws IOException {
        Files.write(folder.resolve("tone.ogg"), ogg());
        mixer.play(AssetPath.parse("tone.ogg"), false, 1, 1);
        assertToneThenSilence();
    }

    @Test
    void aLoopGoesOnAndCanBeAdjustedHeldAndStopped() throws IOException {
        Speakers.Voice voice = mixer.play(wav(16, 1), true, 1, 1);
        double full = listen(2).peak;
        voice.adjust(0.5, 2);
        Heard changed = listen(0.3);
        assertThat(changed.peak).isPositive().isCloseTo(full / 2, within(0.02));
        assertThat(changed.hertz).isCloseTo(880, within(10.0));
        mixer.hold(true);
        assertThat(listen(0.2).peak).isLessThan(1e-3);
        mixer.hold(false);
        assertThat(listen(0.2).peak).isGreaterThan(0.1);
        voice.stop();
        assertThat(listen(0.2).peak).isLessThan(1e-3);
    }

    @Test
    void aFloodOfEffectsSparesTheMusicAndAnOldHandleStopsNothingElse() throws IOException {
        AssetPath tone = wav(16, 1);
        mixer.play(tone, true, 1, 1);
        List<Speakers.Voice> effects = IntStream.range(0, 5 * Device.VOICES)
                .mapToObj(i -> mixer.play(tone, false, 0, 1))
                .toList();
        effects.forEach(Speakers.Voice::stop);
        effects.forEach(Speakers.Voice::stop);
        assertThat(listen(1).peak).isGreaterThan(0.3);
        assertThat(AL10.alGetError()).isZero();
    }

    @Test
    void withoutADeviceItIsSilentAndABadFileIsStillNamed() throws IOException {
        mixer = new Mixer(assets, () -> Device.of(0));
        assertThat(mixer.play(wav(16, 1), true, 1, 1)).isSameAs(Speakers.Voice.SILENT);
        Files.write(folder.resolve("cut.ogg"), Arrays.copyOf(ogg(), 200));
        Files.write(folder.resolve("cut.wav"), Arrays.copyOf(Files.readAllBytes(folder.resolve("a tone.wav")), 30));
        Files.writeString(folder.resolve("song.wav"), "ID3");
        wav(16, 6);
        Stream.of("cut.ogg", "cut.wav", "song.wav", "a tone.wav")
                .forEach(name -> mixer.play(AssetPath.parse(name), false, 1, 1));

        assertThat(assets.problems())
                .map(Problem::toString)
                .satisfiesExactly(
                        text -> assertThat(text).contains("a tone.wav", "mono or stereo"),
                        text -> assertThat(text).contains("cut.ogg", "damaged"),
                        text -> assertThat(text).contains("cut.wav", "damaged"),
                        text -> assertThat(text).contains("song.wav", "not a WAV"));
    }
}

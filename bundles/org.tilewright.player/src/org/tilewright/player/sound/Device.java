package org.tilewright.player.sound;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.ALC10;
import org.lwjgl.openal.ALCCapabilities;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Platform;
import org.lwjgl.system.linux.DynamicLinkLoader;
import org.tilewright.runtime.Speakers;

/** An open OpenAL device and its voices. Only one may be open at a time. */
final class Device implements AutoCloseable {
    /** Past this many at once, the oldest sound that does not loop gives way. */
    static final int VOICES = 64;

    private final long device;
    private final long context;

    private final Map<Clip, Integer> buffers = new IdentityHashMap<>();

    /** The oldest come first. */
    private final List<Source> sources = new ArrayList<>();

    private final class Source implements Speakers.Voice {
        private final int id = AL10.alGenSources();
        private final boolean loop;

        Source(boolean loop) {
            this.loop = loop;
        }

        @Override
        public void adjust(double volume, double pitch) {
            if (sources.contains(this)) {
                AL10.alSourcef(id, AL10.AL_GAIN, (float) volume);
                AL10.alSourcef(id, AL10.AL_PITCH, (float) pitch);
            }
        }

        @Override
        public void stop() {
            if (sources.remove(this)) {
                AL10.alDeleteSources(id);
            }
        }
    }

    private Device(long device, long context, ALCCapabilities capabilities) {
        this.device = device;
        this.context = context;
        ALC10.alcMakeContextCurrent(context);
        AL.createCapabilities(capabilities);
    }

    static Optional<Device> openDefault() {
        if (Platform.get() == Platform.LINUX) {
            hushAlsa();
        }
        return of(ALC10.alcOpenDevice((String) null));
    }

    /** Where there is no sound card, ALSA would write a page of errors. Any harmless function will do to hear them. */
    private static void hushAlsa() {
        long alsa = DynamicLinkLoader.dlopen("libasound.so.2", DynamicLinkLoader.RTLD_LAZY);
        if (alsa != 0) {
            JNI.invokePI(
                    DynamicLinkLoader.dlsym(alsa, "getpid"),
                    DynamicLinkLoader.dlsym(alsa, "snd_lib_error_set_handler"));
        }
    }

    /**
     * Takes a device over.
     *
     * @param handle 0 if none could be opened
     * @param attributes of its context, in pairs
     */
    static Optional<Device> of(long handle, int... attributes) {
        long context =
                handle == 0 ? 0 : ALC10.alcCreateContext(handle, Arrays.copyOf(attributes, attributes.length + 1));
        if (context == 0 && handle != 0) {
            ALC10.alcCloseDevice(handle);
        }
        return context == 0
                ? Optional.empty()
                : Optional.of(new Device(handle, context, ALC.createCapabilities(handle)));
    }

    Speakers.Voice play(Clip clip, boolean loop, double volume, double pitch) {
        sources.stream()
                .filter(each -> AL10.alGetSourcei(each.id, AL10.AL_SOURCE_STATE) == AL10.AL_STOPPED)
                .toList()
                .forEach(Source::stop);
        if (sources.size() >= VOICES) {
            sources.stream()
                    .filter(each -> !each.loop)
                    .findFirst()
                    .orElse(sources.getFirst())
                    .stop();
        }
        Source source = new Source(loop);
        sources.add(source);
        source.adjust(volume, pitch);
        AL10.alSourcei(source.id, AL10.AL_BUFFER, buffers.computeIfAbsent(clip, Device::upload));
        AL10.alSourcei(source.id, AL10.AL_LOOPING, loop ? AL10.AL_TRUE : AL10.AL_FALSE);
        AL10.alSourcePlay(source.id);
        return source;
    }

    private static int upload(Clip clip) {
        int buffer = AL10.alGenBuffers();
        AL10.alBufferData(
                buffer,
                clip.channels() == 1 ? AL10.AL_FORMAT_MONO16 : AL10.AL_FORMAT_STEREO16,
                clip.samples(),
                clip.rate());
        return buffer;
    }

    /** Holds every sound where it is, or lets those go on. */
    void hold(boolean held) {
        int from = held ? AL10.AL_PLAYING : AL10.AL_PAUSED;
        sources.stream()
                .mapToInt(each -> each.id)
                .filter(id -> AL10.alGetSourcei(id, AL10.AL_SOURCE_STATE) == from)
                .forEach(held ? AL10::alSourcePause : AL10::alSourcePlay);
    }

    @Override
    public void close() {
        List.copyOf(sources).forEach(Source::stop);
        buffers.values().forEach(AL10::alDeleteBuffers);
        ALC10.alcMakeContextCurrent(0);
        ALC10.alcDestroyContext(context);
        ALC10.alcCloseDevice(device);
    }
}

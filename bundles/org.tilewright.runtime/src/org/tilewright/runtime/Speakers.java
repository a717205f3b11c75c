package org.tilewright.runtime;

import org.tilewright.model.values.AssetPath;

/** What makes a game's sounds heard. Nothing comes back from it, so a game runs the same with any. */
public interface Speakers {
    Speakers SILENT = (file, loop, volume, pitch) -> Voice.SILENT;

    /** One sound that was started. Once it has ended, these do nothing. */
    interface Voice {
        Voice SILENT = new Voice() {
            @Override
            public void adjust(double volume, double pitch) {}

            @Override
            public void stop() {}
        };

        void adjust(double volume, double pitch);

        void stop();
    }

    /**
     * Starts a WAV or Ogg file. One that cannot be read is reported as a problem of the project's assets.
     *
     * @param volume from 0 to 1
     * @param pitch a factor on its speed
     */
    Voice play(AssetPath file, boolean loop, double volume, double pitch);
}

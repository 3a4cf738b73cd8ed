package dev.copra.desktop.internal.audio;

import dev.copra.platform.internal.AudioDevice;
import org.lwjgl.openal.AL10;

/** Music on an OpenAL source. A thread of its own keeps two seconds queued, whatever the game's frames do. */
final class StreamVoice implements AudioDevice.Voice {
    static final int BLOCKS = 16;

    private static final int BLOCKS_TO_START = 2;
    private static final long NAP_MILLIS = 50;

    private final AlContext context;
    private final SoundFile.Format format;
    private final int source;
    private final int[] buffers = new int[BLOCKS];

    /** Used outside the lock, so that the game never waits for decoding. Once it has started, only the thread does. */
    private final Feed feed;

    private int nextBuffer;
    private boolean fedAll;
    private boolean playing;
    private boolean stopped;

    private StreamVoice(AlContext context, SoundFile file, AudioDevice.Playback playback) {
        this.context = context;
        format = file.format();
        feed = new Feed(file, playback);
        source = context.newSource(playback);
        AL10.alGenBuffers(buffers);
    }

    static StreamVoice start(AlContext context, SoundFile file, AudioDevice.Playback playback) {
        StreamVoice voice = new StreamVoice(context, file, playback);
        for (int i = 0; i < BLOCKS_TO_START; i++) {
            voice.queue(voice.feed.next());
        }
        Thread thread = new Thread(voice::keepFed, "copra-music");
        thread.setDaemon(true);
        thread.start();
        return voice;
    }

    @Override
    public synchronized void play() {
        playing = true;
        context.makeCurrent();
        dropPlayed();
        AL10.alSourcePlay(source);
    }

    @Override
    public synchronized void pause() {
        playing = false;
        context.makeCurrent();
        AL10.alSourcePause(source);
    }

    @Override
    public synchronized void setGain(float gain) {
        context.makeCurrent();
        AL10.alSourcef(source, AL10.AL_GAIN, gain);
    }

    @Override
    public synchronized boolean isOver() {
        return fedAll && blocksAhead() == 0;
    }

    @Override
    public synchronized void stop() {
        stopped = true;
        context.makeCurrent();
        AL10.alDeleteSources(source);
        AL10.alDeleteBuffers(buffers);
        notifyAll();
    }

    /** Returns how many blocks are queued and not yet played through. */
    synchronized int blocksAhead() {
        context.makeCurrent();
        return get(AL10.AL_BUFFERS_QUEUED) - get(AL10.AL_BUFFERS_PROCESSED);
    }

    private void keepFed() {
        try {
            while (awaitRoom()) {
                queue(feed.next());
            }
        } catch (InterruptedException e) {
            queue(new short[0]);
        } finally {
            feed.close();
        }
    }

    private synchronized boolean awaitRoom() throws InterruptedException {
        while (!stopped && !fedAll && blocksAhead() == BLOCKS) {
            // A context that is current on a thread outlives its device's closing.
            AlContext.leaveThread();
            wait(NAP_MILLIS);
        }
        AlContext.leaveThread();
        return !stopped && !fedAll;
    }

    private synchronized void queue(short[] samples) {
        fedAll = samples.length == 0;
        if (stopped || fedAll) {
            return;
        }
        context.makeCurrent();
        boolean ranDry = get(AL10.AL_SOURCE_STATE) == AL10.AL_STOPPED;
        dropPlayed();
        if (ranDry) {
            // A stopped source would count the new block as played.
            AL10.alSourceRewind(source);
        }
        int buffer = buffers[nextBuffer];
        nextBuffer = (nextBuffer + 1) % BLOCKS;
        AlContext.fill(buffer, format, samples);
        AL10.alSourceQueueBuffers(source, buffer);
        if (playing && ranDry) {
            AL10.alSourcePlay(source);
        }
    }

    private void dropPlayed() {
        for (int played = get(AL10.AL_BUFFERS_PROCESSED); played > 0; played--) {
            AL10.alSourceUnqueueBuffers(source);
        }
    }

    private int get(int property) {
        return AL10.alGetSourcei(source, property);
    }
}

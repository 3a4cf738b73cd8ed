package dev.copra.tests.android;

import android.media.MediaDataSource;
import android.media.MediaExtractor;
import android.media.MediaFormat;
import android.media.MediaPlayer;
import android.media.SoundPool;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;
import org.robolectric.annotation.RealObject;
import org.robolectric.shadows.ShadowMediaPlayer;
import org.robolectric.shadows.ShadowSoundPool;

/** Android's media services are native, and absent here. These note what they are told, and make no sound. */
public final class FakeMedia {
    static final List<MediaPlayer> PLAYERS = new CopyOnWriteArrayList<>();
    static final List<String> POOL_CALLS = new CopyOnWriteArrayList<>();
    static volatile Runnable finishDecoding;

    private FakeMedia() {}

    static void install() {
        PLAYERS.clear();
        POOL_CALLS.clear();
        ShadowMediaPlayer.setMediaInfoProvider(source -> new ShadowMediaPlayer.MediaInfo(5000, 0));
        ShadowMediaPlayer.setCreateListener((player, shadow) -> PLAYERS.add(player));
    }

    /** Knows plain WAV files. */
    @Implements(MediaExtractor.class)
    public static class Extractor {
        private MediaFormat format;

        @Implementation
        protected void setDataSource(MediaDataSource source) throws IOException {
            ByteBuffer header = ByteBuffer.allocate(44).order(ByteOrder.LITTLE_ENDIAN);
            if (source.readAt(0, header.array(), 0, 44) < 44 || header.get(0) != 'R') {
                throw new IOException("Failed to instantiate extractor.");
            }
            format = MediaFormat.createAudioFormat("audio/raw", header.getInt(24), header.getShort(22));
            format.setLong(MediaFormat.KEY_DURATION, (source.getSize() - 44) * 1_000_000 / header.getInt(28));
        }

        @Implementation
        protected int getTrackCount() {
            return 1;
        }

        @Implementation
        protected MediaFormat getTrackFormat(int track) {
            return format;
        }
    }

    @Implements(SoundPool.class)
    public static class Pool extends ShadowSoundPool {
        @RealObject
        private SoundPool pool;

        private SoundPool.OnLoadCompleteListener listener;

        @Implementation
        @Override
        public void setOnLoadCompleteListener(SoundPool.OnLoadCompleteListener listener) {
            this.listener = listener;
        }

        @Implementation
        @Override
        protected int load(String path, int priority) {
            finishDecoding = () -> listener.onLoadComplete(pool, 1, 0);
            return Files.isRegularFile(Path.of(path)) ? 1 : 0;
        }

        @Implementation
        protected int play(int sample, float left, float right, int priority, int loop, float rate) {
            POOL_CALLS.add("play " + left + " " + right + " loop " + loop + " rate " + rate);
            return POOL_CALLS.size();
        }

        @Implementation
        protected void pause(int stream) {
            POOL_CALLS.add("pause " + stream);
        }

        @Implementation
        protected void resume(int stream) {
            POOL_CALLS.add("resume " + stream);
        }

        @Implementation
        protected void stop(int stream) {
            POOL_CALLS.add("stop " + stream);
        }
    }
}

package dev.copra.render;

import static java.util.Objects.requireNonNull;

import dev.copra.asset.AssetException;
import dev.copra.asset.internal.Batch;
import dev.copra.asset.internal.Preloader;
import dev.copra.asset.internal.Preloaders;
import dev.copra.asset.internal.Workers;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The calls of {@link TextureCache#addImageAsync} whose callbacks are still to run. */
final class ImageRequests {
    private final TextureCache cache;
    private final Preloaders preloaders;
    private final Set<Request> pending = new LinkedHashSet<>();

    private final class Request implements Preloader {
        final String filename;
        Workers.@Nullable Job job;

        @Nullable
        Texture2D texture;

        Request(String filename) {
            this.filename = filename;
        }

        @Override
        public Runnable prepare(String name, String path, Batch batch) {
            PendingTexture image = cache.prepare(name, path, batch);
            return () -> texture = image.keep();
        }
    }

    ImageRequests(TextureCache cache, Preloaders preloaders) {
        this.cache = cache;
        this.preloaders = preloaders;
    }

    void add(String filename, Consumer<Texture2D> callback, Consumer<AssetException> onError) {
        Request request = new Request(filename);
        request.texture = cache.getTextureForKey(filename);
        Runnable deliver = () -> {
            pending.remove(request);
            callback.accept(requireNonNull(request.texture));
        };
        request.job = request.texture != null
                ? preloaders.later(deliver)
                : preloaders.submit(filename, request, new Batch(), deliver, error -> {
                    pending.remove(request);
                    onError.accept(error);
                });
        pending.add(request);
    }

    void cancelIf(Predicate<String> unwanted) {
        for (Request request : new ArrayList<>(pending)) {
            if (unwanted.test(request.filename)) {
                pending.remove(request);
                requireNonNull(request.job).cancel();
            }
        }
    }
}

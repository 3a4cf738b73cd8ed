package dev.copra.android.internal;

import android.content.res.AssetManager;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The APK's {@code assets} folder and then its class path, as one root of resources. */
final class ApkAssets extends ClassLoader {
    private final AssetManager assets;

    ApkAssets(AssetManager assets, ClassLoader classes) {
        super(classes);
        this.assets = assets;
    }

    @Override
    public @Nullable URL getResource(String name) {
        URL asset = findAsset(name);
        return asset != null ? asset : super.getResource(name);
    }

    @Override
    public Enumeration<URL> getResources(String name) throws IOException {
        URL asset = findAsset(name);
        return asset != null ? Collections.enumeration(List.of(asset)) : super.getResources(name);
    }

    @SuppressWarnings("deprecation") // Android 8 lacks what Java 20 offers in place of the constructor.
    private @Nullable URL findAsset(String name) {
        try {
            assets.open(name).close();
            return new URL("asset", "", -1, "/" + name, new Handler(name));
        } catch (IOException absent) {
            return null;
        }
    }

    /** Opens an asset by its name, which need not survive being part of a URL. */
    private final class Handler extends URLStreamHandler {
        private final String name;

        Handler(String name) {
            this.name = name;
        }

        @Override
        protected URLConnection openConnection(URL address) {
            return new URLConnection(address) {
                @Override
                public void connect() {}

                @Override
                public InputStream getInputStream() throws IOException {
                    return assets.open(name);
                }
            };
        }
    }
}

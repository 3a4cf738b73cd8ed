package dev.copra.desktop.internal.font;

import dev.copra.platform.internal.FontFace;
import java.io.IOException;
import java.io.InputStream;

/** Copra Sans as the engine ships it. */
final class DefaultFont {
    private DefaultFont() {}

    static byte[] bytes() throws IOException {
        try (InputStream in = FontFace.class.getResourceAsStream("/dev/copra/text/CopraSans.ttf")) {
            return in.readAllBytes();
        }
    }

    static FontFace open() throws IOException {
        return new FreeTypeLoader().load(bytes());
    }
}

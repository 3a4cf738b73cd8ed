package dev.copra.desktop.internal.font;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The installed fonts. Their folders are first read when a game names a family or lacks a character. */
final class SystemFonts {
    /** The families that stand for a kind of font, best first, on Windows, macOS and Linux. */
    private static final Map<String, List<String>> GENERIC = Map.of(
            "sansserif", keys("Arial, Helvetica, Liberation Sans, Noto Sans, DejaVu Sans"),
            "serif", keys("Times New Roman, Times, Liberation Serif, Noto Serif, DejaVu Serif"),
            "monospace", keys("Consolas, Menlo, Courier New, Liberation Mono, DejaVu Sans Mono, Noto Sans Mono"));

    /** Plain faces that sit well beside other text. They are tried first, so few fonts need a look. */
    private static final List<String> GOOD_FALLBACKS = keys("Segoe UI, Microsoft YaHei, Yu Gothic, Malgun Gothic,"
            + " Nirmala UI, Leelawadee UI, Segoe UI Symbol, Helvetica Neue, Geeza Pro, PingFang SC, Hiragino Sans GB,"
            + " Hiragino Sans, Apple SD Gothic Neo, Arial Unicode MS, Noto Sans, Noto Sans Arabic, Noto Sans Hebrew,"
            + " DejaVu Sans, Noto Sans CJK SC, WenQuanYi Micro Hei, Droid Sans Fallback");

    private final List<String> folders;
    private @Nullable List<SystemFace> faces;

    SystemFonts(List<String> folders) {
        this.folders = folders;
    }

    synchronized @Nullable SystemFace findByName(String name) {
        String key = SystemFace.key(name);
        return GENERIC.getOrDefault(key, List.of(key)).stream()
                .flatMap(each -> faces().stream().filter(face -> face.isNamed(each)))
                .findFirst()
                .orElse(null);
    }

    synchronized @Nullable SystemFace findByCharacters(String characters) {
        return faces().stream()
                .filter(face -> face.hasAll(characters))
                .findFirst()
                .orElse(null);
    }

    /** Returns the faces, best first. */
    private List<SystemFace> faces() {
        if (faces == null) {
            faces = FontFolders.fontFiles(folders).stream()
                    .flatMap(file -> SystemFace.allIn(file).stream())
                    // macOS hides its private fonts behind a dot, and Last Resort has a box for every character.
                    .filter(face ->
                            !face.family.isEmpty() && !face.family.startsWith(".") && !face.family.equals("lastresort"))
                    .sorted(Comparator.comparingInt(SystemFace::oddness).thenComparingInt(SystemFonts::rank))
                    .toList();
        }
        return faces;
    }

    private static int rank(SystemFace face) {
        int rank = GOOD_FALLBACKS.indexOf(face.family);
        return rank >= 0 ? rank : GOOD_FALLBACKS.size() + (face.family.contains("sans") ? 0 : 1);
    }

    private static List<String> keys(String families) {
        return Stream.of(families.split(",", -1)).map(SystemFace::key).toList();
    }
}

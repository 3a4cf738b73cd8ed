package dev.copra.maven.internal.desktop;

import java.nio.file.Path;

/** How jpackage's images differ between systems. */
enum Os {
    LINUX("linux", "png", "%1$s/bin/%1$s"),
    WINDOWS("windows", "ico", "%1$s/%1$s.exe"),
    MAC("macos", "icns", "%1$s.app");

    final String iconExtension;

    private final String classifier;
    private final String program;

    Os(String classifier, String iconExtension, String program) {
        this.classifier = classifier;
        this.iconExtension = iconExtension;
        this.program = program;
    }

    static Os current() {
        String name = System.getProperty("os.name");
        if (name.startsWith("Windows")) {
            return WINDOWS;
        }
        return name.startsWith("Mac") ? MAC : LINUX;
    }

    /** Returns what a player starts, within the folder of images. */
    String program(String name) {
        return String.format(program, name);
    }

    /** Tells whether a part of the class path is of use here, which LWJGL's natives for other systems are not. */
    boolean uses(Path entry) {
        String name = entry.getFileName().toString();
        return !name.startsWith("lwjgl") || !name.contains("-natives-") || name.contains("-natives-" + classifier);
    }
}

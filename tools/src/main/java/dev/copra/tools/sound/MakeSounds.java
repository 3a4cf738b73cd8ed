package dev.copra.tools.sound;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes the sounds of the samples. Run it from the root of the repository. */
public final class MakeSounds {
    private static final Path OUTPUT = Path.of("generated-samples/src/main/resources");

    private MakeSounds() {}

    public static void main(String[] args) throws IOException {
        write("platformer/jump.wav", new Tape(0.18).glide(Wave.PULSE, 0, 0.18, 260, 760, 0.35));
        write("platformer/coin.wav", new Tape(0.35).play(Wave.PULSE, 0.05, 0.3, "D6 A6 - - - - -"));
        write(
                "platformer/hurt.wav",
                new Tape(0.35).glide(Wave.PULSE, 0, 0.35, 380, 70, 0.4).glide(Wave.NOISE, 0, 0.2, 3000, 600, 0.3));
        write(
                "platformer/win.wav",
                new Tape(1.2)
                        .play(Wave.PULSE, 0.1, 0.3, "G4 C5 E5 D5 G5 B5 C6 - - - - -")
                        .play(Wave.TRIANGLE, 0.1, 0.4, "C3 - - G3 - - E4 - - - - -"));
        write("platformer/tune.wav", tune());
        write(
                "gallery/audio/chime.wav",
                new Tape(0.6).play(Wave.SINE, 0.6, 0.5, "C5").play(Wave.SINE, 0.25, 0.2, "G6"));
        write(
                "gallery/audio/loop.wav",
                new Tape(3.2)
                        .play(Wave.SINE, 0.2, 0.25, "C4 G4 E4 G4 C4 G4 D4 G4 A3 E4 C4 E4 G3 D4 B3 D4")
                        .play(Wave.TRIANGLE, 0.8, 0.3, "C3 C3 A2 G2"));
        System.out.println("Wrote the sounds to " + OUTPUT);
    }

    private static Tape tune() {
        double beat = 0.2;
        int beats = 32;
        Tape tape = new Tape(beats * beat).play(Wave.PULSE, beat, 0.14, """
                        E5 . G5 E5 C5 - D5 E5   A4 - C5 E5 A5 - G5 E5
                        F5 . A5 F5 C5 - D5 F5   G5 - D5 B4 G4 B4 D5 -
                        """).play(Wave.TRIANGLE, beat, 0.3, """
                        C3 - G3 . C3 C3 G3 .   A2 - E3 . A2 A2 E3 .
                        F2 - C3 . F2 F2 C3 .   G2 - D3 . G2 A2 B2 .
                        """);
        for (int i = 0; i < beats; i += 4) {
            tape.glide(Wave.SINE, i * beat, 0.12, 140, 45, 0.3)
                    .glide(Wave.NOISE, (i + 2) * beat, 0.07, 7000, 5000, 0.08);
        }
        return tape;
    }

    private static void write(String name, Tape tape) throws IOException {
        Path file = OUTPUT.resolve(name);
        Files.createDirectories(file.getParent());
        Files.write(file, tape.toWav());
    }
}

package dev.copra.maven.desktop;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The programs of the JDK that runs the build. */
final class Jdk {
    private Jdk() {}

    static String tool(String name) {
        Path tool = Path.of(System.getProperty("java.home"), "bin", name + (Os.current() == Os.WINDOWS ? ".exe" : ""));
        if (!Files.isExecutable(tool)) {
            throw new BuildException("There is no " + tool + ". Set JAVA_HOME to a whole JDK, 17 or later.");
        }
        return tool.toString();
    }

    /** Runs a tool in a folder, and returns what it printed. */
    static String run(String name, List<String> arguments, Path folder) throws IOException {
        List<String> command = new ArrayList<>(List.of(tool(name)));
        command.addAll(arguments);
        Path errors = folder.resolve(name + ".log");
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectError(errors.toFile())
                .start();
        Charset charset = Charset.forName(System.getProperty("native.encoding"));
        String output = new String(process.getInputStream().readAllBytes(), charset);
        if (await(process) != 0) {
            throw new BuildException(name + " failed:\n" + output + new String(Files.readAllBytes(errors), charset));
        }
        return output;
    }

    /** Returns the exit status. The process does not outlive the build, also when an IDE stops that. */
    static int await(Process process) throws InterruptedIOException {
        Thread stop = new Thread(process::destroy);
        Runtime.getRuntime().addShutdownHook(stop);
        try {
            return process.waitFor();
        } catch (InterruptedException e) {
            process.destroy();
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("The build was interrupted.");
        }
    }
}

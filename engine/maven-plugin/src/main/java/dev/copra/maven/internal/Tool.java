package dev.copra.maven.internal;

import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A program that the build runs, and that does not outlive it, also when an IDE stops the build. */
public record Tool(Path executable) {
    /** Returns a program of the JDK that runs the build. */
    public static Tool ofJdk(String name) {
        Path tool = Path.of(System.getProperty("java.home"), "bin", name + (File.separatorChar == '\\' ? ".exe" : ""));
        if (!Files.isExecutable(tool)) {
            throw new BuildException("There is no " + tool + ". Set JAVA_HOME to a whole JDK, 17 or later.");
        }
        return new Tool(tool);
    }

    /** Returns its standard output. If it fails, what it printed is in the exception. */
    public String run(List<String> arguments) throws IOException {
        return run(arguments, Map.of());
    }

    /** The same, with more variables in its environment. */
    public String run(List<String> arguments, Map<String, String> environment) throws IOException {
        ProcessBuilder builder = command(arguments);
        builder.environment().putAll(environment);
        return capture(builder);
    }

    /** The same, in a folder. */
    public String runIn(Path folder, List<String> arguments) throws IOException {
        return capture(command(arguments).directory(folder.toFile()));
    }

    /** Runs it in a folder on the build's own terminal, and returns its exit status. */
    public int showIn(Path folder, List<String> arguments) throws IOException {
        return await(command(arguments).directory(folder.toFile()).inheritIO().start());
    }

    private ProcessBuilder command(List<String> arguments) {
        List<String> command = new ArrayList<>(List.of(executable.toString()));
        command.addAll(arguments);
        return new ProcessBuilder(command);
    }

    private String capture(ProcessBuilder builder) throws IOException {
        Path output = Files.createTempFile("copra", ".out");
        Path errors = Files.createTempFile("copra", ".err");
        try {
            Process process = builder.redirectOutput(output.toFile())
                    .redirectError(errors.toFile())
                    .start();
            process.getOutputStream().close();
            if (await(process) != 0) {
                throw new BuildException(executable.getFileName() + " failed:\n"
                        + (read(output) + read(errors))
                                .lines()
                                .filter(line -> !line.startsWith("\t"))
                                .collect(Collectors.joining("\n")));
            }
            return read(output);
        } finally {
            Files.deleteIfExists(output);
            Files.deleteIfExists(errors);
        }
    }

    private static String read(Path printed) throws IOException {
        return new String(Files.readAllBytes(printed), Charset.forName(System.getProperty("native.encoding")));
    }

    private static int await(Process process) throws InterruptedIOException {
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
        try {
            return process.waitFor();
        } catch (InterruptedException e) {
            process.destroy();
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("The build was interrupted.");
        }
    }
}

package dev.copra.player.internal;

import dev.copra.asset.AssetException;
import dev.copra.platform.internal.HostException;
import dev.copra.script.ScriptException;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The command line of {@code copra.jar}. */
@Command(
        name = "copra",
        description = "Runs and tests games in JavaScript and Lua, and shows what the engine reads from assets.",
        subcommands = {RunCommand.class, TestCommand.class, InspectCommand.class, ResCommand.class, StubsCommand.class},
        mixinStandardHelpOptions = true,
        versionProvider = Player.Version.class,
        scope = CommandLine.ScopeType.INHERIT,
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {
            "0:It worked.",
            "1:A script, an asset or the machine failed; standard error says how.",
            "2:The command line is wrong."
        })
public final class Player {
    static final int FAILURE = 1;

    private Player() {}

    public static void main(String[] args) {
        PrintWriter out = new PrintWriter(new OutputStreamWriter(System.out, StandardCharsets.UTF_8), true);
        System.exit(commandLine().setOut(out).execute(args));
    }

    /** Returns the commands, for one run. */
    public static CommandLine commandLine() {
        return new CommandLine(new Player())
                // A file's name may start with @.
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler((failure, command, parsed) -> report(failure, command.getErr()));
    }

    private static int report(Exception failure, PrintWriter err) {
        if (failure instanceof ScriptException
                || failure instanceof AssetException
                || failure instanceof HostException) {
            err.println("copra: error: " + failure.getMessage());
        } else if (failure instanceof IOException) {
            err.println("copra: error: " + failure);
        } else {
            failure.printStackTrace(err);
        }
        err.flush();
        return FAILURE;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "Copra " + Objects.toString(Player.class.getPackage().getImplementationVersion(), "(not packaged)")
            };
        }
    }
}

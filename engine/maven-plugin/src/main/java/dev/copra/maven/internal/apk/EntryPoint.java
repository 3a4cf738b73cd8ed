package dev.copra.maven.internal.apk;

import dev.copra.maven.internal.BuildException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** The Activity that Android starts, and the delegate that it plays, by their internal names. */
record EntryPoint(String activity, String launcher) {
    private static final String ACTIVITY = "dev/copra/android/CopraActivity";
    private static final String DELEGATE = "dev/copra/app/ApplicationDelegate";

    /** Finds what is not given. A game without an Activity gets one, which is added to the program. */
    static EntryPoint find(Program program, @Nullable String givenActivity, @Nullable String givenLauncher) {
        ClassGraph graph = new ClassGraph(program);
        List<String> activities = graph.concrete(ACTIVITY);
        List<String> launchers = graph.concrete(DELEGATE);
        String activity = null;
        if (givenActivity != null || !activities.isEmpty()) {
            activity = choose(activities, givenActivity, "subclass of CopraActivity", "activity");
            requireCreatable(graph, activity);
            List<String> named =
                    launchers.stream().filter(graph.usedBy(activity)::contains).toList();
            launchers = named.isEmpty() ? launchers : named;
        }
        if (launchers.isEmpty()) {
            throw new BuildException("The game has no launcher. Annotate a class with @GameDelegate, put"
                    + " dev.copra:copra-processor on the processor path, and compile before packing.");
        }
        String launcher = choose(launchers, givenLauncher, "launcher", "launcher");
        requireCreatable(graph, launcher);
        if (activity == null) {
            activity = launcher + "Activity";
            program.classes.put(activity, writeActivity(activity, launcher));
            program.own.add(activity);
        }
        return new EntryPoint(activity, launcher);
    }

    static String dotted(String internalName) {
        return internalName.replace('/', '.');
    }

    private static String choose(List<String> found, @Nullable String given, String what, String setting) {
        List<String> names = found.stream().map(EntryPoint::dotted).toList();
        if (given != null && !names.contains(given)) {
            throw new BuildException(given + " is no " + what + " of this game, which has " + names + ".");
        }
        if (given == null && names.size() > 1) {
            throw new BuildException("The game has more than one " + what + ": " + names + ". Choose one with <"
                    + setting + "> or -Dcopra." + setting + ".");
        }
        return found.get(given == null ? 0 : names.indexOf(given));
    }

    private static void requireCreatable(ClassGraph graph, String name) {
        if (!graph.isCreatable(name)) {
            throw new BuildException(dotted(name) + " must be public, with a public constructor without parameters.");
        }
    }

    private static byte[] writeActivity(String name, String launcher) {
        ClassWriter type = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.visit(Opcodes.V17, Opcodes.ACC_PUBLIC | Opcodes.ACC_SUPER, name, null, ACTIVITY, null);

        MethodVisitor constructor = type.visitMethod(Opcodes.ACC_PUBLIC, "<init>", "()V", null, null);
        constructor.visitVarInsn(Opcodes.ALOAD, 0);
        constructor.visitMethodInsn(Opcodes.INVOKESPECIAL, ACTIVITY, "<init>", "()V", false);
        constructor.visitInsn(Opcodes.RETURN);
        constructor.visitMaxs(0, 0);

        MethodVisitor create =
                type.visitMethod(Opcodes.ACC_PROTECTED, "createDelegate", "()L" + DELEGATE + ";", null, null);
        create.visitTypeInsn(Opcodes.NEW, launcher);
        create.visitInsn(Opcodes.DUP);
        create.visitMethodInsn(Opcodes.INVOKESPECIAL, launcher, "<init>", "()V", false);
        create.visitInsn(Opcodes.ARETURN);
        create.visitMaxs(0, 0);
        return type.toByteArray();
    }
}

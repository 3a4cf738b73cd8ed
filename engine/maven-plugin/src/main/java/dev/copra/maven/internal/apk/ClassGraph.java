package dev.copra.maven.internal.apk;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** What the classes of a game and the engine extend and use. All names are internal ones. */
final class ClassGraph {
    private static final int CLASS_CONSTANT = 7;

    private final Program program;

    ClassGraph(Program program) {
        this.program = program;
    }

    /** Returns the classes of a type that can have instances, in order. */
    List<String> concrete(String type) {
        return program.own.stream()
                .filter(name -> (read(name).getAccess() & Opcodes.ACC_ABSTRACT) == 0 && isA(name, type))
                .sorted()
                .toList();
    }

    /** Returns those that a class names. */
    Set<String> usedBy(String name) {
        ClassReader reader = read(name);
        char[] buffer = new char[reader.getMaxStringLength()];
        Set<String> used = new TreeSet<>();
        for (int item = 1; item < reader.getItemCount(); item++) {
            int at = reader.getItem(item);
            if (at > 0 && reader.readByte(at - 1) == CLASS_CONSTANT) {
                used.add(reader.readUTF8(at, buffer));
            }
        }
        used.retainAll(program.own);
        return used;
    }

    Set<String> reachableFrom(Collection<String> roots) {
        Set<String> reached = new TreeSet<>();
        for (Deque<String> next = new ArrayDeque<>(roots); !next.isEmpty(); ) {
            String name = next.remove();
            if (reached.add(name)) {
                next.addAll(usedBy(name));
            }
        }
        return reached;
    }

    /** Returns whether other packages can create one without arguments. */
    boolean isCreatable(String name) {
        ClassNode node = new ClassNode();
        read(name).accept(node, ClassReader.SKIP_CODE);
        return (node.access & Opcodes.ACC_PUBLIC) != 0
                && node.methods.stream()
                        .anyMatch(method -> (method.name + method.desc).equals("<init>()V")
                                && (method.access & Opcodes.ACC_PUBLIC) != 0);
    }

    private boolean isA(String name, String type) {
        if (name.equals(type) || !program.classes.containsKey(name)) {
            return name.equals(type);
        }
        ClassReader reader = read(name);
        return isA(reader.getSuperName(), type)
                || Arrays.stream(reader.getInterfaces()).anyMatch(parent -> isA(parent, type));
    }

    private ClassReader read(String name) {
        return new ClassReader(program.classes.get(name));
    }
}

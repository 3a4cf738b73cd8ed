package dev.copra.script.internal;

import java.util.List;

/** The classes that an optional module gives every script. Found through {@link java.util.ServiceLoader}. */
public interface ClassList {
    List<Class<?>> classes();
}

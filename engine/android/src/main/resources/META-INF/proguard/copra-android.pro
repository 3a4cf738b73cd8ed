# R8 reads these rules from this jar by itself. Those for wiring and bindings are in the engine's jar.

# Rhino and luajava call much of themselves by name.
-keep class org.mozilla.javascript.** { *; }
-keep class party.iroiro.luajava.** { *; }

# The script languages read their preludes from beside their classes.
-keeppackagenames dev.copra.js.internal,dev.copra.lua.internal

# Scripts know an enum by its name, within the class around it.
-keepnames enum *
-if enum **$*
-keep class <1>

# Parts of the JDK that libraries can do without, and that an Android SDK does not have.
-dontwarn java.beans.**
-dontwarn jdk.dynalink.**
-dontwarn sun.misc.Unsafe

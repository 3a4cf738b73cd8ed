# R8 reads these rules from this jar by itself.

# The engine finds the wiring and the binding of Shop.Panel as Shop_PanelWiring and Shop_PanelBinding. So it needs the
# annotations on a class, its name, and the names of the classes around it.
-keepattributes RuntimeVisibleAnnotations,InnerClasses,EnclosingMethod
-keep @interface dev.copra.annotations.*

-keep,allowshrinking @dev.copra.annotations.GameNode class *
-if @dev.copra.annotations.GameNode class **$*
-keep class <1>
-if @dev.copra.annotations.GameNode class **$*$*
-keep class <1>, <1>$<2>

-keep,allowshrinking @dev.copra.annotations.GameScene class *
-if @dev.copra.annotations.GameScene class **$*
-keep class <1>
-if @dev.copra.annotations.GameScene class **$*$*
-keep class <1>, <1>$<2>

-keep,allowshrinking @dev.copra.annotations.Scriptable class *
-if @dev.copra.annotations.Scriptable class **$*
-keep class <1>
-if @dev.copra.annotations.Scriptable class **$*$*
-keep class <1>, <1>$<2>

-keep class * extends dev.copra.spi.Wiring { public <init>(); }

# Bindings reach all of the engine, so they stay only in a game that has a script language.
-if class * implements dev.copra.script.internal.Interpreter$Provider
-keep class * extends dev.copra.spi.Binding { public <init>(); }

# EnumSet, EnumMap and valueOf find this method by name.
-keepclassmembers enum * { public static **[] values(); }

package dev.copra.processor.model;

import com.palantir.javapoet.ClassName;

/** The engine's types, by name only: the engine is compiled with this processor, so it cannot be a dependency. */
public final class EngineTypes {
    public static final ClassName APPLICATION = ClassName.get("dev.copra.app", "Application");
    public static final ClassName APPLICATION_DELEGATE = ClassName.get("dev.copra.app", "ApplicationDelegate");
    public static final ClassName DIRECTOR = ClassName.get("dev.copra.app", "Director");
    public static final ClassName EVENT_CUSTOM = ClassName.get("dev.copra.event", "EventCustom");
    public static final ClassName TOUCH = ClassName.get("dev.copra.event", "Touch");
    public static final ClassName PHYSICS_CONTACT = ClassName.get("dev.copra.physics", "PhysicsContact");
    public static final ClassName NODE = ClassName.get("dev.copra.scene", "Node");
    public static final ClassName SCENE = ClassName.get("dev.copra.scene", "Scene");
    public static final ClassName BINDING = ClassName.get("dev.copra.spi", "Binding");
    public static final ClassName CALL = ClassName.get("dev.copra.spi", "Call");
    public static final ClassName CALLBACK = ClassName.get("dev.copra.spi", "Callback");
    public static final ClassName MEMBERS = ClassName.get("dev.copra.spi", "Members");
    public static final ClassName OVERRIDES = ClassName.get("dev.copra.spi", "Overrides");
    public static final ClassName SCRIPTED = ClassName.get("dev.copra.spi", "Scripted");
    public static final ClassName SCRIPT_TYPE = ClassName.get("dev.copra.spi", "ScriptType");
    public static final ClassName CREATION_EXCEPTION = ClassName.get("dev.copra.spi", "CreationException");
    public static final ClassName GAME_SETTINGS = ClassName.get("dev.copra.spi", "GameSettings");
    public static final ClassName HOOKS = ClassName.get("dev.copra.spi", "Hooks");
    public static final ClassName WIRING = ClassName.get("dev.copra.spi", "Wiring");

    private EngineTypes() {}
}

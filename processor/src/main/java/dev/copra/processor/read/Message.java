package dev.copra.processor.read;

import java.util.Locale;

/** Every error that the processor reports. Each says what is wrong, then how to mend it. */
public enum Message {
    // Classes
    NOT_A_CLASS("%s is %s, so it cannot be %s. Make it a class, or remove the annotation."),
    TWO_ROLES("%s cannot be both %s and %s. Keep one of them."),
    NOT_A_NODE("%s is a %s, so it must extend %s or a subclass of it."),
    SCENE_AS_NODE("%s extends Scene. Annotate it with @GameScene instead of @GameNode."),
    NODE_AS_SCENE("%s is a node but no Scene. Extend Scene, or annotate it with @GameNode instead of @GameScene."),
    PRIVATE_CLASS("Generated code cannot reach %s, because %s is private. Remove 'private'."),
    INNER_CLASS("%s is an inner class, which cannot exist without an instance of %s. Declare it static."),
    NAME_TAKEN("%s yields a class called %s, but %s. Rename or remove one of them."),
    NO_ENGINE(
            "The code generated for %s needs %s, which this compilation cannot see. Add the dependency dev.copra:copra-desktop."),
    HIDDEN_TYPE("Generated code cannot name %s, because %s. Make it visible throughout the package of %s."),
    CANNOT_WRITE("Could not write %s: %s. Check the folder for generated sources."),

    // Factories
    CREATE_ON_ENUM_OR_INTERFACE("%s is %s, so a factory cannot create it. Remove @Create."),
    CREATE_ON_ABSTRACT(
            "%s is abstract, so a factory cannot create it, and factories are not inherited. Move @Create to a subclass."),
    CREATE_PRIVATE("The factory cannot call %s, which is private. Remove 'private'."),
    CREATE_STATIC("%s is static, so it cannot initialise a new object. Remove 'static'."),
    CREATE_NOT_INIT(
            "@Create belongs on a constructor or on a method whose name starts with 'init'. Rename %s, for example to initWith%s."),
    CREATE_RETURN("%s returns %s. Make it return void, or boolean with false for failure."),
    CREATE_NEEDS_CONSTRUCTOR(
            "The factory calls 'new %s()' before %s. Add a non-private constructor without parameters."),
    CREATE_BAD_NAME("\"createWith%s\" cannot be a method's name. Use letters and digits, as in @Create(\"Speed\")."),
    CREATE_NOTHING(
            "With plain = false and no name, %s yields no factory method. Give a name, as in @Create(value = \"Speed\", plain = false)."),
    FACTORY_CLASH("%s and %s both yield %s. %s"),

    // Hooks
    HOOK_ON_INTERFACE(
            "%s on an interface's method would never run. Put it on the method of the class that implements %s."),
    HOOK_IN_PLAIN_CLASS("%s would never run, because %s is not annotated. %s"),
    HOOK_NEEDS_NODE("%s would never run in a @GameDelegate. Move the method to a @GameScene or @GameNode."),
    HOOK_NEEDS_DELEGATE("%s would never run in a node or scene. Move the method to the @GameDelegate, or use %s."),
    HOOK_NEEDS_PHYSICS("%s would never run without physics. Add the dependency dev.copra:copra-physics."),
    HOOK_PRIVATE("Generated code cannot call the %s method %s, which is private. Remove 'private'."),
    HOOK_STATIC("The %s method %s is static, but hooks are called on an object. Remove 'static'."),
    HOOK_RETURN("The %s method %s returns %s, which the engine would ignore. Make it return %s."),
    HOOK_THROWS("The %s method %s throws the checked exception %s. Catch it, or wrap it in an unchecked one."),
    HOOK_PARAMETER("%s has nothing to pass for '%s %s'. The method may take %s. Remove the parameter, or %s."),
    HOOK_VALUE_TWICE("%s passes one %s, and '%s' already takes it. Remove '%s'."),
    HOOK_NOT_OVERRIDDEN(
            "%s does not override the hook of %s, which is package-private in another package. Make that hook protected, or rename this method."),
    TIMER_SECONDS("@Every cannot have %s of %s seconds. Give a finite number, 0 or more."),
    TIMER_REPEAT("@Every cannot repeat %s times. Give 0 to run once, more to run again, or Every.FOREVER."),
    TIMER_KEY("A timer's key is its method's name, and %s is a timer too. Rename one of them."),
    EVENT_MISSING(
            "%s does not say what to hear. Add a parameter of the event's type, which must not be a @Service, or give a name: @OnEvent(\"name\")."),
    EVENT_TWICE(
            "@OnEvent hears one type, but neither '%s' nor '%s' is a @Service. Remove one, or annotate its type with @Service."),
    EVENT_TYPE("Events are told apart by their class, so @OnEvent cannot hear %s. %s"),
    EVENT_NEEDS_NAME("Custom events are heard by name. Give it: @OnEvent(\"name\")."),

    // Bindings
    SCRIPTABLE_KIND(
            "%s is %s, so it cannot be @Scriptable. Remove the annotation: an enum is bound wherever a member names it."),
    SCRIPT_NAME(
            "\"%s\" cannot be a name in scripts. Use ASCII letters, digits and _, and no keyword of JavaScript or Lua."),
    SCRIPT_NAME_CLASH("Scripts would know both %s and %s as '%s'. Rename one, or mark one @Hidden."),
    SCRIPT_OVERLOADS("Scripts could not tell %s from %s by the arguments. %s, or mark one @Hidden."),
    UNBINDABLE("Scripts cannot use %s, because %s. %s, or mark this member @Hidden."),
    UNBINDABLE_VALUE("Scripts cannot use the components of %s, because %s. %s, or make this a class."),
    HIDDEN_OVERRIDE(
            "Scripts reach %s through the superclass's binding, so it cannot be hidden here. Move @Hidden to the method that it overrides."),

    // Delegates
    DELEGATE_IS_NODE(
            "%s is a node, so it cannot be the @GameDelegate. Put that on a class of its own, whose @OnLaunch method runs the first scene."),
    DELEGATE_BY_HAND(
            "%s implements ApplicationDelegate, but its launcher would call only its hooks. Remove either the interface or @GameDelegate."),
    DELEGATE_CONSTRUCTOR("The launcher calls 'new %s()'. Add a non-private constructor without parameters."),
    DELEGATE_THROWS("The constructor of %s throws the checked exception %s. Catch it, or wrap it in an unchecked one."),
    DELEGATE_ABSTRACT(
            "%s is abstract, so it gets no launcher, and subclasses do not inherit '%s'. Remove 'abstract', or move the settings to a subclass."),
    DELEGATE_RANGE("%s must be from 1 to %s, not %s."),
    DELEGATE_ID(
            "\"%s\" cannot be a game's id, which names its save folder. Give an id of letters, digits, _, $ and -, in parts joined by dots, like \"com.example.stars\"."),
    DELEGATE_SCRIPT("\"%s\" cannot be the startup script. Name a .lua or .js file, or a project.json."),
    DELEGATE_BINDING(
            "%s is not @Scriptable, so it has no binding. Annotate it, and list that class rather than the generated one."),
    INHERITED_HOOK_HIDDEN(
            "The launcher of %s cannot call the inherited hook %s from its package. Make that hook public."),
    INHERITED_HOOK_BROKEN(
            "%s inherits the hook %s, which cannot be called. Compile that class with Copra's processor to see why, and check that its dependencies are on the class path.");

    private final String template;

    Message(String template) {
        this.template = template;
    }

    /** Returns the tag that opens the text, to search for: {@code [copra:hook-private]}. */
    public String tag() {
        return "[copra:" + name().toLowerCase(Locale.ROOT).replace('_', '-') + "]";
    }

    /** Returns the whole text. */
    public String format(Object... arguments) {
        return tag() + " " + String.format(Locale.ROOT, template, arguments);
    }
}

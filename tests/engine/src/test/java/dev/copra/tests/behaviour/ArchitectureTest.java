package dev.copra.tests.behaviour;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.copra.annotations.Every;
import dev.copra.annotations.Hidden;
import dev.copra.scene.Action;
import dev.copra.scene.Component;
import dev.copra.scene.Node;
import dev.copra.spi.Binding;
import dev.copra.transition.TransitionScene;
import dev.copra.ui.Widget;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules that the core's code keeps. */
class ArchitectureTest {
    private static final JavaClasses CORE = new ClassFileImporter()
            .importUrl(Node.class.getProtectionDomain().getCodeSource().getLocation());

    /** From the bottom up. A package may use its own row and those below. */
    private static final List<Set<String>> ROWS = List.of(
            Set.of("annotations"),
            Set.of("spi"),
            Set.of("platform", "math"),
            Set.of("render", "asset", "audio", "event", "schedule"),
            Set.of("scene"),
            Set.of("text", "tilemap", "particle", "action"),
            Set.of("transition", "ui"),
            Set.of("app", "script"));

    /** What a subclass is meant to override, by the class that introduces it. Abstract methods go without saying. */
    private static final Map<Class<?>, Set<String>> OVERRIDABLE = Map.of(
            Object.class, Set.of("toString"),
            Widget.class,
                    Set.of(
                            "onActivate",
                            "onTouch",
                            "onKeyDown",
                            "onKeyUp",
                            "onGamepadButton",
                            "onNavigate",
                            "onFocusChanged",
                            "onLayout"),
            TransitionScene.class, Set.of("onStart"),
            Component.class, Set.of("onEnter", "onExit"),
            Binding.class, Set.of("call", "callStatic", "adapt"),
            Action.class, Set.of("onStart", "onStop", "clone", "reverse", "describeNext"));

    @Test
    void packagesDependDownwardsOnly() {
        assertThat(CORE.stream().flatMap(type -> type.getDirectDependenciesFromSelf().stream()))
                .filteredOn(use -> use.getTargetClass().getPackageName().startsWith("dev.copra."))
                .isNotEmpty()
                .filteredOn(use -> rowOf(use.getTargetClass()) > rowOf(use.getOriginClass()))
                .extracting(Dependency::getDescription)
                .isEmpty();
        slices().matching("dev.copra.(*)..").should().beFreeOfCycles().check(CORE);
    }

    @Test
    void noTypeOfAHostIsUsed() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.lwjgl..", "java.awt..", "javax.imageio..", "javax.swing..", "android..")
                .check(CORE);
    }

    @Test
    void onlyTheLoadersOfGeneratedClassesReflect() {
        noClasses()
                .that()
                .doNotHaveSimpleName("WiringLoader")
                .and()
                .doNotHaveSimpleName("BindingLoader")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("java.lang.reflect..")
                .orShould()
                .callMethodWhere(describe("it looks into a class", ArchitectureTest::looksIntoAClass))
                .check(CORE);
    }

    @Test
    void onlyStaticStateIsTheThreadsGameAndTheCacheOfHooks() {
        assertThat(CORE.stream().flatMap(type -> type.getFields().stream()))
                .filteredOn(field -> has(field, JavaModifier.STATIC) && !has(field, JavaModifier.SYNTHETIC))
                .filteredOn(field -> !has(field, JavaModifier.FINAL) || holdsMutableState(field))
                .extracting(JavaField::getFullName)
                .containsExactlyInAnyOrder(
                        "dev.copra.platform.internal.CurrentGame.CURRENT", "dev.copra.scene.WiringLoader.HOOKS");
    }

    @Test
    void methodsOfExtensibleClassesAreFinalUnlessMeantForOverriding() {
        assertThat(extensible().flatMap(type -> type.getMethods().stream()))
                .filteredOn(method -> has(method, JavaModifier.PUBLIC, JavaModifier.PROTECTED))
                .filteredOn(method -> !has(
                        method, JavaModifier.FINAL, JavaModifier.ABSTRACT, JavaModifier.STATIC, JavaModifier.SYNTHETIC))
                .filteredOn(method -> !isMeantForOverriding(method))
                .extracting(JavaMethod::getFullName)
                .isEmpty();
    }

    @Test
    void extensibleClassesHaveNoStaticCreateToInherit() {
        assertThat(extensible().flatMap(type -> type.getAllMethods().stream()))
                .filteredOn(method ->
                        has(method, JavaModifier.STATIC) && method.getName().startsWith("create"))
                .isEmpty();
    }

    @Test
    void concreteExtensibleClassesHaveAPublicConstructorWithNoArguments() {
        assertThat(extensible())
                .filteredOn(type -> !type.getModifiers().contains(JavaModifier.ABSTRACT))
                .isNotEmpty()
                .allMatch(type -> type.tryGetConstructor()
                        .filter(constructor -> has(constructor, JavaModifier.PUBLIC))
                        .isPresent());
    }

    /** A binding has its class's hooks, so any other would be script API for ever. */
    @ParameterizedTest
    @ValueSource(strings = {"app", "particle", "scene", "tilemap", "ui"})
    void hooksOfTheEnginesNodesAreHiddenFromScripts(String name) {
        assertThat(CORE.stream()
                        .filter(type -> type.getPackageName().equals("dev.copra." + name)
                                && type.getModifiers().contains(JavaModifier.PUBLIC))
                        .flatMap(type -> type.getAllMethods().stream()))
                .filteredOn(ArchitectureTest::isHook)
                .isNotEmpty()
                .filteredOn(hook -> !hook.isAnnotatedWith(Hidden.class))
                .extracting(JavaMethod::getFullName)
                .isEmpty();
    }

    @Test
    void publicFactoriesTakeNoInternalType() {
        assertThat(CORE.stream()
                        .filter(type -> type.getName().endsWith("Factory")
                                && type.getModifiers().contains(JavaModifier.PUBLIC))
                        .flatMap(type -> type.getMethods().stream()))
                .isNotEmpty()
                .filteredOn(method -> method.getRawParameterTypes().stream()
                        .anyMatch(type -> type.getPackageName().contains(".internal")))
                .extracting(JavaMethod::getFullName)
                .isEmpty();
    }

    private static boolean isHook(JavaMethod method) {
        return method.isAnnotatedWith(Every.class)
                || method.getAnnotations().stream()
                        .anyMatch(mark -> mark.getRawType().getName().startsWith("dev.copra.annotations.On"));
    }

    private static Stream<JavaClass> extensible() {
        return CORE.stream()
                .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC)
                        && !type.getModifiers().contains(JavaModifier.FINAL)
                        && !type.isInterface()
                        && !type.isEnum()
                        && !type.isAssignableTo(Throwable.class)
                        && !type.getPackageName().endsWith(".internal"));
    }

    private static int rowOf(JavaClass type) {
        String name = type.getPackageName().split("\\.", -1)[2];
        return IntStream.range(0, ROWS.size())
                .filter(row -> ROWS.get(row).contains(name))
                .findFirst()
                .orElseThrow(() -> new AssertionError("The package " + name + " has no place in the order."));
    }

    private static boolean looksIntoAClass(JavaMethodCall call) {
        return (call.getTargetOwner().isEquivalentTo(Class.class)
                        && call.getName().matches("forName|newInstance|get.*(Method|Field|Constructor|Annotation)s?"))
                || call.getTargetOwner().getPackageName().equals("java.lang.invoke");
    }

    /** Looks at the value, since the type {@code Map} does not tell a constant from a cache. */
    private static boolean holdsMutableState(JavaField field) {
        try {
            var reflected = field.reflect();
            reflected.setAccessible(true);
            return isMutable(reflected.get(null));
        } catch (IllegalAccessException e) {
            throw new AssertionError(e);
        }
    }

    private static boolean isMutable(Object value) {
        String name = value.getClass().getName();
        if (value instanceof Collection || value instanceof Map) {
            return !name.contains("Immutable") && !name.contains("Unmodifiable");
        }
        if (CORE.contain(name)) {
            return CORE.get(name).getFields().stream()
                    .anyMatch(field -> !has(field, JavaModifier.FINAL, JavaModifier.STATIC));
        }
        return value instanceof ThreadLocal
                || value instanceof Random
                || value instanceof Appendable
                || name.matches("java\\.(util\\.concurrent|nio)\\..*(Atomic|Buffer).*");
    }

    private static boolean isMeantForOverriding(JavaMethod method) {
        return OVERRIDABLE.entrySet().stream()
                .anyMatch(entry -> method.getOwner().isAssignableTo(entry.getKey())
                        && entry.getValue().contains(method.getName()));
    }

    private static boolean has(JavaMember member, JavaModifier... anyOf) {
        return Arrays.stream(anyOf).anyMatch(member.getModifiers()::contains);
    }
}

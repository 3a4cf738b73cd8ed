package dev.copra.testing;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.DynamicTestInvocationContext;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolutionException;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.platform.commons.support.AnnotationSupport;

/**
 * Opens a game for each test, and hands it to whichever thread runs each part of the test: under {@code @Timeout} they
 * can all differ.
 */
final class CopraExtension implements ParameterResolver, InvocationInterceptor {
    private static final ExtensionContext.Namespace GAMES = ExtensionContext.Namespace.create(CopraExtension.class);

    @Override
    public ExtensionContextScope getTestInstantiationExtensionContextScope(ExtensionContext root) {
        return ExtensionContextScope.TEST_METHOD;
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.getParameter().getType() == TestGame.class;
    }

    @Override
    public TestGame resolveParameter(ParameterContext parameter, ExtensionContext context) {
        TestGame game = gameOf(context);
        if (game == null) {
            throw new ParameterResolutionException("Each test has a TestGame of its own, but "
                    + parameter.getDeclaringExecutable().getName() + " runs once for all of them."
                    + " Take the TestGame in a @BeforeEach method or in the test.");
        }
        return game;
    }

    @Override
    public <T> T interceptTestClassConstructor(
            Invocation<T> invocation, ReflectiveInvocationContext<Constructor<T>> call, ExtensionContext context)
            throws Throwable {
        return play(invocation, context);
    }

    @Override
    public void interceptBeforeEachMethod(
            Invocation<Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context)
            throws Throwable {
        play(invocation, context);
    }

    @Override
    public void interceptTestMethod(
            Invocation<Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context)
            throws Throwable {
        play(invocation, context);
    }

    @Override
    public void interceptTestTemplateMethod(
            Invocation<Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context)
            throws Throwable {
        play(invocation, context);
    }

    @Override
    public <T> T interceptTestFactoryMethod(
            Invocation<T> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context)
            throws Throwable {
        return play(invocation, context);
    }

    @Override
    public void interceptDynamicTest(
            Invocation<Void> invocation, DynamicTestInvocationContext call, ExtensionContext context) throws Throwable {
        // The dynamic tests of one factory share its game, so they take turns.
        synchronized (Objects.<Object>requireNonNullElse(gameOf(context), context)) {
            play(invocation, context);
        }
    }

    @Override
    public void interceptAfterEachMethod(
            Invocation<Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context)
            throws Throwable {
        play(invocation, context);
    }

    private static <T> T play(Invocation<T> invocation, ExtensionContext context) throws Throwable {
        TestGame game = gameOf(context);
        if (game == null) {
            return invocation.proceed();
        }
        game.driver().borrow();
        try {
            return invocation.proceed();
        } finally {
            game.driver().giveBack();
        }
    }

    /** Returns the test's game, which the store closes after the test, or null for what belongs to a whole class. */
    private static @Nullable TestGame gameOf(ExtensionContext context) {
        ExtensionContext.Store store = context.getStore(GAMES);
        // A dynamic test has no method, and finds the game of its factory.
        return context.getTestMethod().isEmpty()
                ? store.get(TestGame.class, TestGame.class)
                : store.getOrComputeIfAbsent(TestGame.class, key -> open(context), TestGame.class);
    }

    private static TestGame open(ExtensionContext context) {
        CopraTest test = nearestAnnotation(context);
        TestGame.Builder builder = TestGame.builder()
                .seed(
                        test.seed() == CopraTest.SEED_FROM_NAME
                                ? context.getUniqueId().hashCode()
                                : test.seed())
                .locale(new Locale.Builder().setLanguageTag(test.locale()).build());
        if (test.value() != void.class) {
            builder.delegate(test.value());
        }
        if (test.width() != 0 || test.height() != 0) {
            builder.size(test.width(), test.height());
        }
        return builder.open();
    }

    private static CopraTest nearestAnnotation(ExtensionContext context) {
        return AnnotationSupport.findAnnotation(context.getElement(), CopraTest.class)
                .or(() -> context.getParent().map(CopraExtension::nearestAnnotation))
                .orElseThrow(() -> new ExtensionConfigurationException("Annotate the test's class with @CopraTest."));
    }
}

package dev.copra.maven.internal.apk;

import com.android.tools.r8.ClassFileResourceProvider;
import com.android.tools.r8.ProgramResource;
import com.android.tools.r8.ResourceException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;

/** The classes of Java and Android that a program needs. R8 reads all that it is offered, which would be 90,000. */
final class PlatformClasses implements ClassFileResourceProvider {
    /** The classes that are offered name others that are not, which R8 would report as missing. */
    static final String RULE =
            "-dontwarn android.**,com.android.**,dalvik.**,java.**,javax.**,jdk.**,sun.**,org.xml*.**";

    /** R8 itself writes calls to these. */
    private static final Pattern ALWAYS = Pattern.compile("Ljava/(lang|util|io|nio)/.*");

    private static final Pattern NAME = Pattern.compile("(?:android|dalvik|javax?|jdk|org|sun|com)/[\\w/$]++");

    private final Map<String, ClassFileResourceProvider> offered = new HashMap<>();
    private final Map<String, ClassFileResourceProvider> needed = new HashMap<>();

    /** Of two providers that have a class, the first counts. */
    PlatformClasses(Program program, List<ClassFileResourceProvider> providers) throws IOException {
        for (ClassFileResourceProvider provider : providers) {
            provider.getClassDescriptors().forEach(descriptor -> offered.putIfAbsent(descriptor, provider));
        }
        program.classes.keySet().forEach(name -> offered.remove("L" + name + ";"));
        offered.forEach((descriptor, provider) -> {
            if (ALWAYS.matcher(descriptor).matches()) {
                needed.put(descriptor, provider);
            }
        });
        for (byte[] classFile : program.classes.values()) {
            for (var name = NAME.matcher(new String(classFile, StandardCharsets.ISO_8859_1)); name.find(); ) {
                need(name.group());
            }
        }
    }

    @Override
    public Set<String> getClassDescriptors() {
        return needed.keySet();
    }

    @Override
    public @Nullable ProgramResource getProgramResource(String descriptor) {
        ClassFileResourceProvider provider = needed.get(descriptor);
        return provider == null ? null : provider.getProgramResource(descriptor);
    }

    @Override
    public void getProgramResources(Consumer<ProgramResource> consumer) {
        needed.forEach((descriptor, provider) -> consumer.accept(provider.getProgramResource(descriptor)));
    }

    private void need(String name) throws IOException {
        String descriptor = "L" + name + ";";
        ClassFileResourceProvider provider = offered.remove(descriptor);
        if (provider == null) {
            return;
        }
        needed.put(descriptor, provider);
        try {
            ClassReader type =
                    new ClassReader(provider.getProgramResource(descriptor).getBytes());
            need(String.valueOf(type.getSuperName()));
            for (String parent : type.getInterfaces()) {
                need(parent);
            }
        } catch (ResourceException e) {
            throw new IOException(e);
        }
    }
}

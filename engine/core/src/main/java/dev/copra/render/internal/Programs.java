package dev.copra.render.internal;

import static java.util.Objects.requireNonNull;

import dev.copra.asset.AssetException;
import dev.copra.platform.internal.Gl;
import dev.copra.platform.internal.HostException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The shaders of one context, each compiled when it is first needed. */
final class Programs {
    static final int POSITION = 0;
    static final int TEX_COORD = 1;
    static final int COLOR = 2;
    static final int REGION = 3;

    /** The draw tree's quads are in world space and have their final colour and texture coordinates. */
    private static final String VERTEX = """
            in vec2 a_position;
            in vec2 a_texCoord;
            in vec4 a_color;
            uniform vec4 axes;
            uniform vec2 origin;
            out vec2 uv;
            #ifdef QUADS
            flat out vec4 color;
            #else
            uniform vec4 tint;
            uniform vec4 onPage;
            out vec4 color;
            #endif
            #ifdef CLAMPED
            in vec4 a_region;
            flat out vec4 region;
            #endif
            void main() {
                gl_Position = vec4(axes.xy * a_position.x + axes.zw * a_position.y + origin, 0.0, 1.0);
            #ifdef QUADS
                uv = a_texCoord;
                color = a_color;
            #else
                uv = a_texCoord * onPage.xy + onPage.zw;
                color = a_color * tint;
            #endif
            #ifdef CLAMPED
                region = a_region * onPage.xyxy + onPage.zwzw;
            #endif
            }
            """;

    private static final String FRAGMENT = """
            uniform sampler2D page;
            in highp vec2 uv;
            #ifdef QUADS
            flat in vec4 color;
            #else
            in vec4 color;
            #endif
            #ifdef CLAMPED
            flat in highp vec4 region;
            #endif
            #ifdef STENCIL
            uniform float threshold;
            #endif
            out vec4 fragment;
            void main() {
            #if defined(ROUND)
                highp float radius = length(uv);
                highp vec2 outward = uv / max(radius, 1e-6);
                highp float pixel = max(length(vec2(dot(outward, dFdx(uv)), dot(outward, dFdy(uv)))), 1e-6);
                float coverage = clamp((1.0 - radius) / pixel + 0.5, 0.0, 1.0);
                #ifdef STENCIL
                if (coverage < 0.5) discard;
                #endif
                fragment = color * coverage;
            #elif defined(CLAMPED)
                fragment = texture(page, clamp(uv, region.xy, region.zw)) * color;
            #else
                fragment = texture(page, uv) * color;
            #endif
            #ifdef STENCIL
                if (fragment.a <= threshold) discard;
            #endif
            }
            """;

    /** A game that builds shader sources as it goes must not fill the driver with them. */
    private static final int KEPT_CUSTOM = 256;

    private final Gl gl;
    private final Map<Mesh.Kind, @Nullable Program[]> forMeshes = new EnumMap<>(Mesh.Kind.class);
    private final @Nullable Program[] forQuads = new Program[2];

    /** The least recently used comes first. */
    private final Map<ShaderSource, Program> custom = new LinkedHashMap<>(16, 0.75f, true);

    Programs(Gl gl) {
        this.gl = gl;
        for (Mesh.Kind kind : Mesh.Kind.values()) {
            forMeshes.put(kind, new Program[2]);
        }
    }

    /** Returns the program for a kind of mesh or, for null, the draw tree's quads. */
    Program builtIn(Mesh.@Nullable Kind kind, boolean stencil) {
        @Nullable Program[] variants = kind == null ? forQuads : requireNonNull(forMeshes.get(kind));
        Program program = variants[stencil ? 1 : 0];
        if (program == null) {
            String defines = "#define " + (kind == null ? "QUADS" : kind) + (stencil ? "\n#define STENCIL\n" : "\n");
            try {
                program = new Program(gl, defines + VERTEX, defines + FRAGMENT);
            } catch (Program.Refusal e) {
                throw new HostException(
                        "The graphics driver refused Copra's shader, which needs OpenGL 3.3 or GLES 3.0. Update the"
                                + " driver. It said, " + e.getMessage(),
                        e);
            }
            variants[stencil ? 1 : 0] = program;
        }
        return program;
    }

    Program custom(ShaderSource source) {
        Program program = custom.get(source);
        if (program == null) {
            try {
                program = new Program(gl, source.vertex(), source.fragment());
            } catch (Program.Refusal e) {
                throw new AssetException("Cannot compile " + source.name() + ", " + e.getMessage(), e);
            }
            if (custom.size() == KEPT_CUSTOM) {
                Iterator<Program> eldest = custom.values().iterator();
                eldest.next().delete();
                eldest.remove();
            }
            custom.put(source, program);
        }
        return program;
    }

    void close() {
        List<@Nullable Program> all = new ArrayList<>(custom.values());
        Collections.addAll(all, forQuads);
        forMeshes.values().forEach(variants -> Collections.addAll(all, variants));
        for (Program program : all) {
            if (program != null) {
                program.delete();
            }
        }
    }
}

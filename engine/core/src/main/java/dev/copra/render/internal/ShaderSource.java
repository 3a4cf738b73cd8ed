package dev.copra.render.internal;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A game's own shaders, as GL 3.3 and GLES 3.0 take them. Sources may be written in the older dialect that cocos2d
 * games use, and need not declare the uniforms that the engine supplies.
 */
public record ShaderSource(String name, String vertex, String fragment) {
    private static final String PLAIN_VERTEX = """
            attribute vec4 a_position;
            attribute vec2 a_texCoord;
            attribute vec4 a_color;
            varying vec4 v_fragmentColor;
            varying vec2 v_texCoord;
            void main() {
                gl_Position = CC_MVPMatrix * a_position;
                v_fragmentColor = a_color;
                v_texCoord = a_texCoord;
            }
            """;

    private static final List<String> SUPPLIED =
            List.of("mat4 CC_PMatrix", "mat4 CC_MVPMatrix", "vec4 CC_Time", "sampler2D CC_Texture0");

    private static final Pattern COMMENT = Pattern.compile("//[^\n]*+|/\\*[\\s\\S]*?\\*/");

    /** Translates a game's sources; without a vertex shader the plain one serves. */
    public static ShaderSource translate(String name, @Nullable String vertex, String fragment) {
        return new ShaderSource(
                name, modernise(vertex == null ? PLAIN_VERTEX : vertex, "out"), modernise(fragment, "in"));
    }

    /** Returns the type that either shader declares a uniform with, or null. */
    public @Nullable String typeOf(String uniform) {
        return declaredType(vertex + fragment, uniform);
    }

    private static String modernise(String source, String varying) {
        String code = withoutComments(source.replace("\r\n", "\n"))
                .replaceFirst("(?m)^[ \t]*#[ \t]*version.*$", "")
                .replaceAll("(?m)^[ \t]*#[ \t]*extension[ \t]+GL_OES_standard_derivatives\\b.*$", "")
                .replaceAll("\\battribute\\b", "in")
                .replaceAll("\\bvarying\\b", varying)
                .replaceAll("\\btexture2D\\b", "texture")
                .replaceAll("\\bgl_FragColor\\b", "cc_FragColor");
        StringBuilder prelude = new StringBuilder(code.contains("cc_FragColor") ? "out vec4 cc_FragColor;\n" : "");
        for (String supplied : SUPPLIED) {
            String uniform = supplied.substring(supplied.indexOf(' ') + 1);
            if (code.contains(uniform) && declaredType(code, uniform) == null) {
                prelude.append("uniform highp ").append(supplied).append(";\n");
            }
        }
        // The driver's messages then give the lines of the game's own file.
        return prelude + "#line 1\n" + code;
    }

    /** Comments go, but their lines stay. They may hold letters that some drivers refuse. */
    private static String withoutComments(String source) {
        StringBuilder code = new StringBuilder();
        Matcher comment = COMMENT.matcher(source);
        int copied = 0;
        while (comment.find()) {
            code.append(source, copied, comment.start())
                    .append(' ')
                    .append(comment.group().replaceAll("[^\n]", ""));
            copied = comment.end();
        }
        return code.append(source, copied, source.length()).toString();
    }

    private static @Nullable String declaredType(String code, String uniform) {
        Matcher declaration = Pattern.compile("\\buniform\\s+(?:(?:low|medium|high)p\\s+)?(\\w+)\\s[^;]*?\\b"
                        + Pattern.quote(uniform) + "\\b\\s*([\\[,;=])")
                .matcher(code);
        return declaration.find() ? declaration.group(1) + (declaration.group(2).equals("[") ? "[]" : "") : null;
    }
}

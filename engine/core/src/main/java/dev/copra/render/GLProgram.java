package dev.copra.render;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.asset.FileUtils;
import dev.copra.render.internal.ShaderSource;

/**
 * A game's own shader, in GLSL. Both the dialect of cocos2d ({@code varying}, {@code texture2D},
 * {@code gl_FragColor}) and the newer one are understood; any {@code #version} line is replaced.
 *
 * <p>A fragment shader may declare {@code varying vec2 v_texCoord} and {@code varying vec4 v_fragmentColor}, and use
 * {@code CC_Texture0} and {@code CC_Time} without declaring them. Colours are premultiplied. The driver compiles the
 * program when it is first drawn, and a fault is then an {@code AssetException} with the file and the line.
 */
@Scriptable(value = "cc", properties = false)
public final class GLProgram {
    final ShaderSource source;

    /** Creates a program from the text of a fragment shader. */
    @Create("Source")
    public GLProgram(String fragmentSource) {
        source = ShaderSource.translate("the shader", null, fragmentSource);
    }

    /**
     * Creates a program from the texts of two shaders. The vertex shader gets {@code a_position}, {@code a_texCoord}
     * and {@code a_color}, and multiplies the position by {@code CC_MVPMatrix}.
     */
    @Create("ByteArrays")
    public GLProgram(String vertexSource, String fragmentSource) {
        source = ShaderSource.translate("the shader", vertexSource, fragmentSource);
    }

    /** Creates a program from the file of a fragment shader. */
    @Create("Filename")
    public GLProgram(FileUtils files, String fragmentFile) {
        source = ShaderSource.translate(
                "the shader \"" + fragmentFile + "\"", null, files.getStringFromFile(fragmentFile));
    }

    /** Creates a program from the files of two shaders. */
    @Create("Filenames")
    public GLProgram(FileUtils files, String vertexFile, String fragmentFile) {
        source = ShaderSource.translate(
                "the shaders \"" + vertexFile + "\" and \"" + fragmentFile + "\"",
                files.getStringFromFile(vertexFile),
                files.getStringFromFile(fragmentFile));
    }
}

package dev.copra.platform.internal;

import java.nio.ByteBuffer;

/**
 * The part of OpenGL that the renderer uses, all of it common to GL 3.3 core, GLES 3.0 and WebGL 2. Each method is
 * the GL function of the same name, so a host only forwards; none that a frame calls may allocate. Buffers are direct,
 * and are read from their position to their limit.
 */
public interface Gl {
    int TRIANGLES = 0x0004;
    int BLEND = 0x0BE2;
    int SCISSOR_TEST = 0x0C11;
    int MAX_TEXTURE_SIZE = 0x0D33;
    int TEXTURE_2D = 0x0DE1;
    int UNSIGNED_BYTE = 0x1401;
    int UNSIGNED_INT = 0x1405;
    int FLOAT = 0x1406;
    int RGBA = 0x1908;
    int NEAREST = 0x2600;
    int LINEAR = 0x2601;
    int NEAREST_MIPMAP_NEAREST = 0x2700;
    int LINEAR_MIPMAP_LINEAR = 0x2703;
    int TEXTURE_MAG_FILTER = 0x2800;
    int TEXTURE_MIN_FILTER = 0x2801;
    int TEXTURE_WRAP_S = 0x2802;
    int TEXTURE_WRAP_T = 0x2803;
    int REPEAT = 0x2901;
    int COLOR_BUFFER_BIT = 0x4000;
    int RGBA8 = 0x8058;
    int CLAMP_TO_EDGE = 0x812F;
    int ARRAY_BUFFER = 0x8892;
    int ELEMENT_ARRAY_BUFFER = 0x8893;
    int DYNAMIC_DRAW = 0x88E8;
    int FRAGMENT_SHADER = 0x8B30;
    int VERTEX_SHADER = 0x8B31;
    int COMPILE_STATUS = 0x8B81;
    int LINK_STATUS = 0x8B82;
    int ALWAYS = 0x0207;
    int EQUAL = 0x0202;
    int KEEP = 0x1E00;
    int REPLACE = 0x1E01;
    int STENCIL_TEST = 0x0B90;
    int STENCIL_BUFFER_BIT = 0x0400;
    int TEXTURE0 = 0x84C0;
    int DEPTH_STENCIL_ATTACHMENT = 0x821A;
    int DEPTH24_STENCIL8 = 0x88F0;
    int FRAMEBUFFER_BINDING = 0x8CA6;
    int FRAMEBUFFER_COMPLETE = 0x8CD5;
    int COLOR_ATTACHMENT0 = 0x8CE0;
    int FRAMEBUFFER = 0x8D40;
    int RENDERBUFFER = 0x8D41;

    /** What a shader starts with under GLES 3.0. Medium precision could not tell the pixels of a page apart. */
    String GLES_SHADER_HEADER = "#version 300 es\nprecision highp float;\nprecision highp int;\n";

    /** Returns what a shader starts with here: the {@code #version} line and any default precision. */
    String shaderHeader();

    int getInteger(int name);

    void enable(int capability);

    void disable(int capability);

    void viewport(int x, int y, int width, int height);

    void scissor(int x, int y, int width, int height);

    void clearColor(float red, float green, float blue, float alpha);

    void clear(int mask);

    void blendFunc(int source, int destination);

    void readPixels(int x, int y, int width, int height, int format, int type, ByteBuffer pixels);

    int genTexture();

    void deleteTexture(int texture);

    void bindTexture(int target, int texture);

    void texParameteri(int target, int name, int value);

    /** Gives the bound texture storage of undefined content. */
    void texImage2D(int target, int level, int internalFormat, int width, int height, int format, int type);

    void texSubImage2D(
            int target, int level, int x, int y, int width, int height, int format, int type, ByteBuffer pixels);

    void generateMipmap(int target);

    int genBuffer();

    void deleteBuffer(int buffer);

    void bindBuffer(int target, int buffer);

    /** Gives the bound buffer storage of undefined content. */
    void bufferData(int target, int size, int usage);

    void bufferSubData(int target, int offset, ByteBuffer data);

    int genVertexArray();

    void deleteVertexArray(int array);

    void bindVertexArray(int array);

    void enableVertexAttribArray(int index);

    void vertexAttribPointer(int index, int size, int type, boolean normalized, int stride, int offset);

    void drawElements(int mode, int count, int type, int offset);

    int createShader(int type);

    void shaderSource(int shader, String source);

    void compileShader(int shader);

    int getShaderi(int shader, int name);

    String getShaderInfoLog(int shader);

    void deleteShader(int shader);

    int createProgram();

    void attachShader(int program, int shader);

    void linkProgram(int program);

    int getProgrami(int program, int name);

    String getProgramInfoLog(int program);

    void useProgram(int program);

    void deleteProgram(int program);

    int getUniformLocation(int program, String name);

    void uniform4f(int location, float x, float y, float z, float w);

    void bindAttribLocation(int program, int index, String name);

    void uniform1i(int location, int value);

    void uniform1f(int location, float value);

    void uniform2f(int location, float x, float y);

    void uniform3f(int location, float x, float y, float z);

    void uniformMatrix4fv(int location, float[] columns);

    void activeTexture(int unit);

    void colorMask(boolean red, boolean green, boolean blue, boolean alpha);

    void clearStencil(int value);

    void stencilMask(int mask);

    void stencilFunc(int function, int reference, int mask);

    void stencilOp(int stencilFail, int depthFail, int pass);

    int genFramebuffer();

    void deleteFramebuffer(int framebuffer);

    void bindFramebuffer(int target, int framebuffer);

    void framebufferTexture2D(int target, int attachment, int textureTarget, int texture, int level);

    void framebufferRenderbuffer(int target, int attachment, int renderbufferTarget, int renderbuffer);

    int checkFramebufferStatus(int target);

    int genRenderbuffer();

    void deleteRenderbuffer(int renderbuffer);

    void bindRenderbuffer(int target, int renderbuffer);

    void renderbufferStorage(int target, int internalFormat, int width, int height);
}

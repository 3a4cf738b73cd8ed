package dev.copra.tests.android.device;

import static dev.copra.tests.android.device.MesaEgl.gl;

import android.opengl.GLES20;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.lwjgl.opengl.GL33C;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;

/** Sends Android's native GL calls on to Mesa. */
@Implements(GLES20.class)
public class MesaGles20 {
    @Implementation
    protected static void glGetIntegerv(int name, int[] values, int at) {
        values[at] = gl().getInteger(name);
    }

    @Implementation
    protected static void glEnable(int capability) {
        gl().enable(capability);
    }

    @Implementation
    protected static void glDisable(int capability) {
        gl().disable(capability);
    }

    @Implementation
    protected static void glViewport(int x, int y, int width, int height) {
        gl().viewport(x, y, width, height);
    }

    @Implementation
    protected static void glScissor(int x, int y, int width, int height) {
        gl().scissor(x, y, width, height);
    }

    @Implementation
    protected static void glClearColor(float red, float green, float blue, float alpha) {
        gl().clearColor(red, green, blue, alpha);
    }

    @Implementation
    protected static void glClear(int mask) {
        gl().clear(mask);
    }

    @Implementation
    protected static void glBlendFunc(int source, int destination) {
        gl().blendFunc(source, destination);
    }

    @Implementation
    protected static void glReadPixels(int x, int y, int width, int height, int format, int type, Buffer pixels) {
        gl().readPixels(x, y, width, height, format, type, (ByteBuffer) pixels);
    }

    @Implementation
    protected static void glGenTextures(int count, int[] names, int at) {
        names[at] = gl().genTexture();
    }

    @Implementation
    protected static void glDeleteTextures(int count, int[] names, int at) {
        gl().deleteTexture(names[at]);
    }

    @Implementation
    protected static void glBindTexture(int target, int texture) {
        gl().bindTexture(target, texture);
    }

    @Implementation
    protected static void glTexParameteri(int target, int name, int value) {
        gl().texParameteri(target, name, value);
    }

    @Implementation
    protected static void glTexImage2D(
            int target,
            int level,
            int internal,
            int width,
            int height,
            int border,
            int format,
            int type,
            Buffer pixels) {
        gl().texImage2D(target, level, internal, width, height, format, type);
    }

    @Implementation
    protected static void glTexSubImage2D(
            int target, int level, int x, int y, int width, int height, int format, int type, Buffer pixels) {
        gl().texSubImage2D(target, level, x, y, width, height, format, type, (ByteBuffer) pixels);
    }

    @Implementation
    protected static void glGenerateMipmap(int target) {
        gl().generateMipmap(target);
    }

    @Implementation
    protected static void glGenBuffers(int count, int[] names, int at) {
        names[at] = gl().genBuffer();
    }

    @Implementation
    protected static void glDeleteBuffers(int count, int[] names, int at) {
        gl().deleteBuffer(names[at]);
    }

    @Implementation
    protected static void glBindBuffer(int target, int buffer) {
        gl().bindBuffer(target, buffer);
    }

    @Implementation
    protected static void glBufferData(int target, int size, Buffer data, int usage) {
        gl().bufferData(target, size, usage);
    }

    @Implementation
    protected static void glBufferSubData(int target, int offset, int size, Buffer data) {
        gl().bufferSubData(target, offset, ((ByteBuffer) data).slice(data.position(), size));
    }

    @Implementation
    protected static void glEnableVertexAttribArray(int index) {
        gl().enableVertexAttribArray(index);
    }

    @Implementation
    protected static void glVertexAttribPointer(
            int index, int size, int type, boolean normalized, int stride, int offset) {
        gl().vertexAttribPointer(index, size, type, normalized, stride, offset);
    }

    @Implementation
    protected static void glDrawElements(int mode, int count, int type, int offset) {
        gl().drawElements(mode, count, type, offset);
    }

    @Implementation
    protected static int glCreateShader(int type) {
        return gl().createShader(type);
    }

    @Implementation
    protected static void glShaderSource(int shader, String source) {
        gl().shaderSource(shader, source);
    }

    @Implementation
    protected static void glCompileShader(int shader) {
        gl().compileShader(shader);
    }

    @Implementation
    protected static void glGetShaderiv(int shader, int name, int[] values, int at) {
        values[at] = gl().getShaderi(shader, name);
    }

    @Implementation
    protected static String glGetShaderInfoLog(int shader) {
        return gl().getShaderInfoLog(shader);
    }

    @Implementation
    protected static void glDeleteShader(int shader) {
        gl().deleteShader(shader);
    }

    @Implementation
    protected static int glCreateProgram() {
        return gl().createProgram();
    }

    @Implementation
    protected static void glAttachShader(int program, int shader) {
        gl().attachShader(program, shader);
    }

    @Implementation
    protected static void glLinkProgram(int program) {
        gl().linkProgram(program);
    }

    @Implementation
    protected static void glGetProgramiv(int program, int name, int[] values, int at) {
        values[at] = gl().getProgrami(program, name);
    }

    @Implementation
    protected static String glGetProgramInfoLog(int program) {
        return gl().getProgramInfoLog(program);
    }

    @Implementation
    protected static void glUseProgram(int program) {
        gl().useProgram(program);
    }

    @Implementation
    protected static void glDeleteProgram(int program) {
        gl().deleteProgram(program);
    }

    @Implementation
    protected static int glGetUniformLocation(int program, String name) {
        return gl().getUniformLocation(program, name);
    }

    @Implementation
    protected static void glUniform4f(int location, float x, float y, float z, float w) {
        gl().uniform4f(location, x, y, z, w);
    }

    @Implementation
    protected static void glBindAttribLocation(int program, int index, String name) {
        gl().bindAttribLocation(program, index, name);
    }

    @Implementation
    protected static void glUniform1i(int location, int value) {
        gl().uniform1i(location, value);
    }

    @Implementation
    protected static void glUniform1f(int location, float value) {
        gl().uniform1f(location, value);
    }

    @Implementation
    protected static void glUniform2f(int location, float x, float y) {
        gl().uniform2f(location, x, y);
    }

    @Implementation
    protected static void glUniform3f(int location, float x, float y, float z) {
        gl().uniform3f(location, x, y, z);
    }

    @Implementation
    protected static void glUniformMatrix4fv(int location, int count, boolean transpose, float[] values, int at) {
        GL33C.glUniformMatrix4fv(location, transpose, Arrays.copyOfRange(values, at, at + 16 * count));
    }

    @Implementation
    protected static void glActiveTexture(int unit) {
        gl().activeTexture(unit);
    }

    @Implementation
    protected static void glColorMask(boolean red, boolean green, boolean blue, boolean alpha) {
        gl().colorMask(red, green, blue, alpha);
    }

    @Implementation
    protected static void glClearStencil(int value) {
        gl().clearStencil(value);
    }

    @Implementation
    protected static void glStencilMask(int mask) {
        gl().stencilMask(mask);
    }

    @Implementation
    protected static void glStencilFunc(int function, int reference, int mask) {
        gl().stencilFunc(function, reference, mask);
    }

    @Implementation
    protected static void glStencilOp(int stencilFail, int depthFail, int pass) {
        gl().stencilOp(stencilFail, depthFail, pass);
    }

    @Implementation
    protected static void glGenFramebuffers(int count, int[] names, int at) {
        names[at] = gl().genFramebuffer();
    }

    @Implementation
    protected static void glDeleteFramebuffers(int count, int[] names, int at) {
        gl().deleteFramebuffer(names[at]);
    }

    @Implementation
    protected static void glBindFramebuffer(int target, int framebuffer) {
        gl().bindFramebuffer(target, framebuffer);
    }

    @Implementation
    protected static void glFramebufferTexture2D(
            int target, int attachment, int textureTarget, int texture, int level) {
        gl().framebufferTexture2D(target, attachment, textureTarget, texture, level);
    }

    @Implementation
    protected static void glFramebufferRenderbuffer(
            int target, int attachment, int renderbufferTarget, int renderbuffer) {
        gl().framebufferRenderbuffer(target, attachment, renderbufferTarget, renderbuffer);
    }

    @Implementation
    protected static int glCheckFramebufferStatus(int target) {
        return gl().checkFramebufferStatus(target);
    }

    @Implementation
    protected static void glGenRenderbuffers(int count, int[] names, int at) {
        names[at] = gl().genRenderbuffer();
    }

    @Implementation
    protected static void glDeleteRenderbuffers(int count, int[] names, int at) {
        gl().deleteRenderbuffer(names[at]);
    }

    @Implementation
    protected static void glBindRenderbuffer(int target, int renderbuffer) {
        gl().bindRenderbuffer(target, renderbuffer);
    }

    @Implementation
    protected static void glRenderbufferStorage(int target, int internalFormat, int width, int height) {
        gl().renderbufferStorage(target, internalFormat, width, height);
    }
}

package dev.copra.android.internal.gl;

import android.opengl.GLES20;
import android.opengl.GLES30;
import dev.copra.platform.internal.Gl;
import java.nio.ByteBuffer;

/** Forwards to the GLES 3.0 context that is current on the calling thread. */
public final class AndroidGl implements Gl {
    private final int[] one = new int[1];

    @Override
    public String shaderHeader() {
        return GLES_SHADER_HEADER;
    }

    @Override
    public int getInteger(int name) {
        GLES20.glGetIntegerv(name, one, 0);
        return one[0];
    }

    @Override
    public void enable(int capability) {
        GLES20.glEnable(capability);
    }

    @Override
    public void disable(int capability) {
        GLES20.glDisable(capability);
    }

    @Override
    public void viewport(int x, int y, int width, int height) {
        GLES20.glViewport(x, y, width, height);
    }

    @Override
    public void scissor(int x, int y, int width, int height) {
        GLES20.glScissor(x, y, width, height);
    }

    @Override
    public void clearColor(float red, float green, float blue, float alpha) {
        GLES20.glClearColor(red, green, blue, alpha);
    }

    @Override
    public void clear(int mask) {
        GLES20.glClear(mask);
    }

    @Override
    public void blendFunc(int source, int destination) {
        GLES20.glBlendFunc(source, destination);
    }

    @Override
    public void readPixels(int x, int y, int width, int height, int format, int type, ByteBuffer pixels) {
        GLES20.glReadPixels(x, y, width, height, format, type, pixels);
    }

    @Override
    public int genTexture() {
        GLES20.glGenTextures(1, one, 0);
        return one[0];
    }

    @Override
    public void deleteTexture(int texture) {
        one[0] = texture;
        GLES20.glDeleteTextures(1, one, 0);
    }

    @Override
    public void bindTexture(int target, int texture) {
        GLES20.glBindTexture(target, texture);
    }

    @Override
    public void texParameteri(int target, int name, int value) {
        GLES20.glTexParameteri(target, name, value);
    }

    @Override
    public void texImage2D(int target, int level, int internalFormat, int width, int height, int format, int type) {
        GLES20.glTexImage2D(target, level, internalFormat, width, height, 0, format, type, null);
    }

    @Override
    public void texSubImage2D(
            int target, int level, int x, int y, int width, int height, int format, int type, ByteBuffer pixels) {
        GLES20.glTexSubImage2D(target, level, x, y, width, height, format, type, pixels);
    }

    @Override
    public void generateMipmap(int target) {
        GLES20.glGenerateMipmap(target);
    }

    @Override
    public int genBuffer() {
        GLES20.glGenBuffers(1, one, 0);
        return one[0];
    }

    @Override
    public void deleteBuffer(int buffer) {
        one[0] = buffer;
        GLES20.glDeleteBuffers(1, one, 0);
    }

    @Override
    public void bindBuffer(int target, int buffer) {
        GLES20.glBindBuffer(target, buffer);
    }

    @Override
    public void bufferData(int target, int size, int usage) {
        GLES20.glBufferData(target, size, null, usage);
    }

    @Override
    public void bufferSubData(int target, int offset, ByteBuffer data) {
        GLES20.glBufferSubData(target, offset, data.remaining(), data);
    }

    @Override
    public int genVertexArray() {
        GLES30.glGenVertexArrays(1, one, 0);
        return one[0];
    }

    @Override
    public void deleteVertexArray(int array) {
        one[0] = array;
        GLES30.glDeleteVertexArrays(1, one, 0);
    }

    @Override
    public void bindVertexArray(int array) {
        GLES30.glBindVertexArray(array);
    }

    @Override
    public void enableVertexAttribArray(int index) {
        GLES20.glEnableVertexAttribArray(index);
    }

    @Override
    public void vertexAttribPointer(int index, int size, int type, boolean normalized, int stride, int offset) {
        GLES20.glVertexAttribPointer(index, size, type, normalized, stride, offset);
    }

    @Override
    public void drawElements(int mode, int count, int type, int offset) {
        GLES20.glDrawElements(mode, count, type, offset);
    }

    @Override
    public int createShader(int type) {
        return GLES20.glCreateShader(type);
    }

    @Override
    public void shaderSource(int shader, String source) {
        GLES20.glShaderSource(shader, source);
    }

    @Override
    public void compileShader(int shader) {
        GLES20.glCompileShader(shader);
    }

    @Override
    public int getShaderi(int shader, int name) {
        GLES20.glGetShaderiv(shader, name, one, 0);
        return one[0];
    }

    @Override
    public String getShaderInfoLog(int shader) {
        return GLES20.glGetShaderInfoLog(shader);
    }

    @Override
    public void deleteShader(int shader) {
        GLES20.glDeleteShader(shader);
    }

    @Override
    public int createProgram() {
        return GLES20.glCreateProgram();
    }

    @Override
    public void attachShader(int program, int shader) {
        GLES20.glAttachShader(program, shader);
    }

    @Override
    public void linkProgram(int program) {
        GLES20.glLinkProgram(program);
    }

    @Override
    public int getProgrami(int program, int name) {
        GLES20.glGetProgramiv(program, name, one, 0);
        return one[0];
    }

    @Override
    public String getProgramInfoLog(int program) {
        return GLES20.glGetProgramInfoLog(program);
    }

    @Override
    public void useProgram(int program) {
        GLES20.glUseProgram(program);
    }

    @Override
    public void deleteProgram(int program) {
        GLES20.glDeleteProgram(program);
    }

    @Override
    public int getUniformLocation(int program, String name) {
        return GLES20.glGetUniformLocation(program, name);
    }

    @Override
    public void uniform4f(int location, float x, float y, float z, float w) {
        GLES20.glUniform4f(location, x, y, z, w);
    }

    @Override
    public void bindAttribLocation(int program, int index, String name) {
        GLES20.glBindAttribLocation(program, index, name);
    }

    @Override
    public void uniform1i(int location, int value) {
        GLES20.glUniform1i(location, value);
    }

    @Override
    public void uniform1f(int location, float value) {
        GLES20.glUniform1f(location, value);
    }

    @Override
    public void uniform2f(int location, float x, float y) {
        GLES20.glUniform2f(location, x, y);
    }

    @Override
    public void uniform3f(int location, float x, float y, float z) {
        GLES20.glUniform3f(location, x, y, z);
    }

    @Override
    public void uniformMatrix4fv(int location, float[] columns) {
        GLES20.glUniformMatrix4fv(location, 1, false, columns, 0);
    }

    @Override
    public void activeTexture(int unit) {
        GLES20.glActiveTexture(unit);
    }

    @Override
    public void colorMask(boolean red, boolean green, boolean blue, boolean alpha) {
        GLES20.glColorMask(red, green, blue, alpha);
    }

    @Override
    public void clearStencil(int value) {
        GLES20.glClearStencil(value);
    }

    @Override
    public void stencilMask(int mask) {
        GLES20.glStencilMask(mask);
    }

    @Override
    public void stencilFunc(int function, int reference, int mask) {
        GLES20.glStencilFunc(function, reference, mask);
    }

    @Override
    public void stencilOp(int stencilFail, int depthFail, int pass) {
        GLES20.glStencilOp(stencilFail, depthFail, pass);
    }

    @Override
    public int genFramebuffer() {
        GLES20.glGenFramebuffers(1, one, 0);
        return one[0];
    }

    @Override
    public void deleteFramebuffer(int framebuffer) {
        one[0] = framebuffer;
        GLES20.glDeleteFramebuffers(1, one, 0);
    }

    @Override
    public void bindFramebuffer(int target, int framebuffer) {
        GLES20.glBindFramebuffer(target, framebuffer);
    }

    @Override
    public void framebufferTexture2D(int target, int attachment, int textureTarget, int texture, int level) {
        GLES20.glFramebufferTexture2D(target, attachment, textureTarget, texture, level);
    }

    @Override
    public void framebufferRenderbuffer(int target, int attachment, int renderbufferTarget, int renderbuffer) {
        GLES20.glFramebufferRenderbuffer(target, attachment, renderbufferTarget, renderbuffer);
    }

    @Override
    public int checkFramebufferStatus(int target) {
        return GLES20.glCheckFramebufferStatus(target);
    }

    @Override
    public int genRenderbuffer() {
        GLES20.glGenRenderbuffers(1, one, 0);
        return one[0];
    }

    @Override
    public void deleteRenderbuffer(int renderbuffer) {
        one[0] = renderbuffer;
        GLES20.glDeleteRenderbuffers(1, one, 0);
    }

    @Override
    public void bindRenderbuffer(int target, int renderbuffer) {
        GLES20.glBindRenderbuffer(target, renderbuffer);
    }

    @Override
    public void renderbufferStorage(int target, int internalFormat, int width, int height) {
        GLES20.glRenderbufferStorage(target, internalFormat, width, height);
    }
}

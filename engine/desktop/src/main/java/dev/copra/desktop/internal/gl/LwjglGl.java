package dev.copra.desktop.internal.gl;

import dev.copra.desktop.internal.natives.Natives;
import dev.copra.platform.TargetPlatform;
import dev.copra.platform.internal.Gl;
import dev.copra.platform.internal.HostException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.opengl.GLCapabilities;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.jni.JNINativeInterface;

/** Forwards to the context that is current on the calling thread. */
public final class LwjglGl implements Gl {
    private @Nullable ByteBuffer lastBuffer;
    private long lastAddress;

    /** LWJGL's own way to pass one number allocates a buffer each time. */
    private final ByteBuffer number = BufferUtils.createByteBuffer(Integer.BYTES);

    private final GlApi api;

    public LwjglGl(GlApi api) {
        this.api = api;
    }

    /**
     * Looks up the functions of the context that has just been made current.
     *
     * @throws HostException if the system's GL library is missing
     */
    public static synchronized GLCapabilities loadFunctions() {
        try {
            return GL.createCapabilities(true);
        } catch (LinkageError | IllegalStateException e) {
            throw unavailable(Natives.describe(e), e);
        }
    }

    /** Returns the error for a machine without usable GL, given a clause that says what failed. */
    public static HostException unavailable(String reason, Throwable cause) {
        String mend = Natives.SYSTEM == TargetPlatform.LINUX
                ? "Install your graphics driver or Mesa (on Debian and Ubuntu: libgl1, libegl1 and libgl1-mesa-dri)."
                : "Update the graphics driver. A virtual machine or remote desktop may need 3D acceleration turned on.";
        return new HostException("OpenGL 3.3 is not available: " + reason + ". " + mend, cause);
    }

    @Override
    public String shaderHeader() {
        return api.shaderHeader;
    }

    @Override
    public int getInteger(int name) {
        GL33C.nglGetIntegerv(name, address(number));
        return number.getInt(0);
    }

    @Override
    public void enable(int capability) {
        GL33C.glEnable(capability);
    }

    @Override
    public void disable(int capability) {
        GL33C.glDisable(capability);
    }

    @Override
    public void viewport(int x, int y, int width, int height) {
        GL33C.glViewport(x, y, width, height);
    }

    @Override
    public void scissor(int x, int y, int width, int height) {
        GL33C.glScissor(x, y, width, height);
    }

    @Override
    public void clearColor(float red, float green, float blue, float alpha) {
        GL33C.glClearColor(red, green, blue, alpha);
    }

    @Override
    public void clear(int mask) {
        GL33C.glClear(mask);
    }

    @Override
    public void blendFunc(int source, int destination) {
        GL33C.glBlendFunc(source, destination);
    }

    @Override
    public void readPixels(int x, int y, int width, int height, int format, int type, ByteBuffer pixels) {
        GL33C.glReadPixels(x, y, width, height, format, type, pixels);
    }

    @Override
    public int genTexture() {
        return GL33C.glGenTextures();
    }

    @Override
    public void deleteTexture(int texture) {
        GL33C.glDeleteTextures(texture);
    }

    @Override
    public void bindTexture(int target, int texture) {
        GL33C.glBindTexture(target, texture);
    }

    @Override
    public void texParameteri(int target, int name, int value) {
        GL33C.glTexParameteri(target, name, value);
    }

    @Override
    public void texImage2D(int target, int level, int internalFormat, int width, int height, int format, int type) {
        GL33C.glTexImage2D(target, level, internalFormat, width, height, 0, format, type, MemoryUtil.NULL);
    }

    @Override
    public void texSubImage2D(
            int target, int level, int x, int y, int width, int height, int format, int type, ByteBuffer pixels) {
        GL33C.nglTexSubImage2D(target, level, x, y, width, height, format, type, address(pixels));
    }

    @Override
    public void generateMipmap(int target) {
        GL33C.glGenerateMipmap(target);
    }

    @Override
    public int genBuffer() {
        GL33C.nglGenBuffers(1, address(number));
        return number.getInt(0);
    }

    @Override
    public void deleteBuffer(int buffer) {
        GL33C.nglDeleteBuffers(1, address(number.putInt(0, buffer)));
    }

    @Override
    public void bindBuffer(int target, int buffer) {
        GL33C.glBindBuffer(target, buffer);
    }

    @Override
    public void bufferData(int target, int size, int usage) {
        GL33C.glBufferData(target, size, usage);
    }

    @Override
    public void bufferSubData(int target, int offset, ByteBuffer data) {
        GL33C.nglBufferSubData(target, offset, data.remaining(), address(data));
    }

    @Override
    public int genVertexArray() {
        GL33C.nglGenVertexArrays(1, address(number));
        return number.getInt(0);
    }

    @Override
    public void deleteVertexArray(int array) {
        GL33C.nglDeleteVertexArrays(1, address(number.putInt(0, array)));
    }

    @Override
    public void bindVertexArray(int array) {
        GL33C.glBindVertexArray(array);
    }

    @Override
    public void enableVertexAttribArray(int index) {
        GL33C.glEnableVertexAttribArray(index);
    }

    @Override
    public void vertexAttribPointer(int index, int size, int type, boolean normalized, int stride, int offset) {
        GL33C.glVertexAttribPointer(index, size, type, normalized, stride, offset);
    }

    @Override
    public void drawElements(int mode, int count, int type, int offset) {
        GL33C.glDrawElements(mode, count, type, offset);
    }

    @Override
    public int createShader(int type) {
        return GL33C.glCreateShader(type);
    }

    @Override
    public void shaderSource(int shader, String source) {
        GL33C.glShaderSource(shader, source);
    }

    @Override
    public void compileShader(int shader) {
        GL33C.glCompileShader(shader);
    }

    @Override
    public int getShaderi(int shader, int name) {
        return GL33C.glGetShaderi(shader, name);
    }

    @Override
    public String getShaderInfoLog(int shader) {
        return GL33C.glGetShaderInfoLog(shader);
    }

    @Override
    public void deleteShader(int shader) {
        GL33C.glDeleteShader(shader);
    }

    @Override
    public int createProgram() {
        return GL33C.glCreateProgram();
    }

    @Override
    public void attachShader(int program, int shader) {
        GL33C.glAttachShader(program, shader);
    }

    @Override
    public void linkProgram(int program) {
        GL33C.glLinkProgram(program);
    }

    @Override
    public int getProgrami(int program, int name) {
        return GL33C.glGetProgrami(program, name);
    }

    @Override
    public String getProgramInfoLog(int program) {
        return GL33C.glGetProgramInfoLog(program);
    }

    @Override
    public void useProgram(int program) {
        GL33C.glUseProgram(program);
    }

    @Override
    public void deleteProgram(int program) {
        GL33C.glDeleteProgram(program);
    }

    @Override
    public int getUniformLocation(int program, String name) {
        return GL33C.glGetUniformLocation(program, name);
    }

    @Override
    public void uniform4f(int location, float x, float y, float z, float w) {
        GL33C.glUniform4f(location, x, y, z, w);
    }

    @Override
    public void bindAttribLocation(int program, int index, String name) {
        GL33C.glBindAttribLocation(program, index, name);
    }

    @Override
    public void uniform1i(int location, int value) {
        GL33C.glUniform1i(location, value);
    }

    @Override
    public void uniform1f(int location, float value) {
        GL33C.glUniform1f(location, value);
    }

    @Override
    public void uniform2f(int location, float x, float y) {
        GL33C.glUniform2f(location, x, y);
    }

    @Override
    public void uniform3f(int location, float x, float y, float z) {
        GL33C.glUniform3f(location, x, y, z);
    }

    @Override
    public void uniformMatrix4fv(int location, float[] columns) {
        GL33C.glUniformMatrix4fv(location, false, columns);
    }

    @Override
    public void activeTexture(int unit) {
        GL33C.glActiveTexture(unit);
    }

    @Override
    public void colorMask(boolean red, boolean green, boolean blue, boolean alpha) {
        GL33C.glColorMask(red, green, blue, alpha);
    }

    @Override
    public void clearStencil(int value) {
        GL33C.glClearStencil(value);
    }

    @Override
    public void stencilMask(int mask) {
        GL33C.glStencilMask(mask);
    }

    @Override
    public void stencilFunc(int function, int reference, int mask) {
        GL33C.glStencilFunc(function, reference, mask);
    }

    @Override
    public void stencilOp(int stencilFail, int depthFail, int pass) {
        GL33C.glStencilOp(stencilFail, depthFail, pass);
    }

    @Override
    public int genFramebuffer() {
        return GL33C.glGenFramebuffers();
    }

    @Override
    public void deleteFramebuffer(int framebuffer) {
        GL33C.glDeleteFramebuffers(framebuffer);
    }

    @Override
    public void bindFramebuffer(int target, int framebuffer) {
        GL33C.glBindFramebuffer(target, framebuffer);
    }

    @Override
    public void framebufferTexture2D(int target, int attachment, int textureTarget, int texture, int level) {
        GL33C.glFramebufferTexture2D(target, attachment, textureTarget, texture, level);
    }

    @Override
    public void framebufferRenderbuffer(int target, int attachment, int renderbufferTarget, int renderbuffer) {
        GL33C.glFramebufferRenderbuffer(target, attachment, renderbufferTarget, renderbuffer);
    }

    @Override
    public int checkFramebufferStatus(int target) {
        return GL33C.glCheckFramebufferStatus(target);
    }

    @Override
    public int genRenderbuffer() {
        return GL33C.glGenRenderbuffers();
    }

    @Override
    public void deleteRenderbuffer(int renderbuffer) {
        GL33C.glDeleteRenderbuffers(renderbuffer);
    }

    @Override
    public void bindRenderbuffer(int target, int renderbuffer) {
        GL33C.glBindRenderbuffer(target, renderbuffer);
    }

    @Override
    public void renderbufferStorage(int target, int internalFormat, int width, int height) {
        GL33C.glRenderbufferStorage(target, internalFormat, width, height);
    }

    /** Asks JNI, because LWJGL's own way to a buffer's address allocates on JDK 25. That costs more than an upload call. */
    @SuppressWarnings("ReferenceEquality")
    private long address(ByteBuffer buffer) {
        if (buffer != lastBuffer) {
            if (!buffer.isDirect()) {
                throw new IllegalArgumentException("GL reads only from direct buffers.");
            }
            lastAddress = JNINativeInterface.GetDirectBufferAddress(buffer);
            lastBuffer = buffer;
        }
        return lastAddress + buffer.position();
    }
}

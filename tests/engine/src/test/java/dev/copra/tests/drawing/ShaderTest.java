package dev.copra.tests.drawing;

import static dev.copra.tests.drawing.Drawing.assertNear;
import static dev.copra.tests.drawing.Drawing.box;
import static dev.copra.tests.drawing.Drawing.put;
import static dev.copra.tests.drawing.Drawing.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.asset.AssetException;
import dev.copra.asset.FileUtils;
import dev.copra.math.Color3B;
import dev.copra.math.Color4B;
import dev.copra.render.GLProgram;
import dev.copra.render.GLProgramState;
import dev.copra.scene.EffectNode;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testing.CopraTest;
import dev.copra.testing.Screenshot;
import dev.copra.testing.TestGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@CopraTest
class ShaderTest {
    private static final GLProgram SCALED = new GLProgram("""
            #ifdef GL_ES
            precision mediump float;
            #endif
            varying vec4 v_fragmentColor;
            varying vec2 v_texCoord;
            uniform vec3 gain; // größer: uniform float decoy;
            uniform float lift, unused;
            void main() {
                vec4 color = texture2D(CC_Texture0, v_texCoord) * v_fragmentColor;
                gl_FragColor = vec4(color.rgb * gain + lift, color.a);
            }
            """);

    private final TestGame game;
    private final Scene scene;

    ShaderTest(TestGame game) {
        this.game = game;
        scene = game.show(new Scene());
    }

    @Test
    void eachStateHasItsOwnUniformsAndUnsetOnesAreZero() {
        GLProgramState lifted = new GLProgramState(SCALED);
        lifted.setUniformVec3("gain", 0.5f, 0, 0);
        lifted.setUniformFloat("lift", 0.2f);
        GLProgramState plain = new GLProgramState(SCALED);
        plain.setUniformVec3("gain", 0, 1, 1);
        shaded(lifted, 50);
        Sprite tinted = shaded(plain, 150);
        tinted.setColor(new Color3B(255, 255, 100));

        Screenshot shot = game.screenshot();
        assertNear(shot.colorAt(50, 50), 179, 51, 51);
        assertNear(shot.colorAt(150, 50), 0, 255, 100);

        tinted.setGLProgramState(null);
        assertNear(game.screenshot().colorAt(150, 50), 255, 255, 100);
    }

    @Test
    void aShaderSeesItsTexturesAloneAndTheGamesClock() {
        GLProgramState state = new GLProgramState(new GLProgram("""
                #version 300 es
                in vec2 v_texCoord;
                uniform sampler2D palette;
                uniform int column;
                out vec4 result;
                void main() {
                    result = vec4(v_texCoord.x, texelFetch(palette, ivec2(column, 0), 0).g, CC_Time.y, 1.0);
                }
                """));
        state.setUniformTexture("palette", row(Color4B.BLACK, new Color4B(0, 77, 0, 255)));
        state.setUniformInt("column", 1);
        shaded(state, 50);
        game.advance(0.4);

        assertNear(game.screenshot().colorAt(59.5f, 50), 188, 77, 102);
    }

    @Test
    void aVertexShaderMovesThePicture() {
        shaded(new GLProgramState(new GLProgram("""
                attribute vec4 a_position;
                void main() { gl_Position = CC_PMatrix * (a_position + vec4(2.0, 0.0, 0.0, 0.0)); }
                """, "void main() { gl_FragColor = vec4(1.0); }")), 50);

        Screenshot shot = game.screenshot();
        assertThat(List.of(shot.colorAt(50, 50), shot.colorAt(130, 50))).containsExactly(Color4B.BLACK, Color4B.WHITE);
    }

    @Test
    void anEffectNodeShadesAllThatLiesUnderIt() {
        GLProgramState state = new GLProgramState(SCALED);
        state.setUniformVec3("gain", 0.4f, 1, 1);
        EffectNode effect = put(scene, new EffectNode(), 0, 0);
        effect.setGLProgramState(state);
        effect.addChild(box(Color4B.WHITE, 0, 0, 50, 50));

        Screenshot shot = game.screenshot();
        assertNear(shot.colorAt(25, 25), 102, 255, 255);
        assertNear(shot.colorAt(25, 300), 0, 0, 0);
    }

    @Test
    void aWrongUniformIsRefusedAtOnce() {
        GLProgramState state = new GLProgramState(SCALED);

        assertThatThrownBy(() -> state.setUniformFloat("decoy", 1)).hasMessageContaining("no uniform \"decoy\"");
        assertThatThrownBy(() -> state.setUniformFloat("gain", 1)).hasMessageContaining("is a vec3");
    }

    @Test
    void anOldShaderMayAskForDerivatives() {
        shaded(new GLProgramState(new GLProgram("""
                #extension GL_OES_standard_derivatives : enable
                varying vec2 v_texCoord;
                void main() { gl_FragColor = vec4(sign(dFdx(v_texCoord.x)), 0.0, 0.0, 1.0); }
                """)), 50);

        assertNear(game.screenshot().colorAt(50, 50), 255, 0, 0);
    }

    @Test
    void aFaultUnderAnEffectNodeLeavesLaterFramesAlone() {
        EffectNode effect = put(scene, new EffectNode(), 0, 0);
        Sprite broken = put(effect, new Sprite(row(Color4B.RED)), 50, 50);
        broken.setScale(20);
        broken.setGLProgramState(new GLProgramState(new GLProgram("nonsense")));
        assertThatThrownBy(game::screenshot).isInstanceOf(AssetException.class);

        broken.setGLProgramState(null);
        assertNear(game.screenshot().colorAt(50, 50), 255, 0, 0);
    }

    @Test
    void aFaultNamesTheFileAndItsOwnLineHoweverTheFileWasSaved(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("wäve.fsh"),
                "\uFEFF/* one\r\ntwo */\r\nvoid main() {\r\n  gl_FragColor = nothing;\r\n}\r\n");
        shaded(new GLProgramState(new GLProgram(game.director().getService(FileUtils.class), file.toString())), 50);

        assertThatThrownBy(game::screenshot)
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("wäve.fsh", "fragment shader", "nothing")
                .hasMessageFindingMatch("0[:(]4\\b");
    }

    private Sprite shaded(GLProgramState state, float x) {
        Sprite sprite = put(scene, new Sprite(row(Color4B.WHITE)), x, 50);
        sprite.setScale(40);
        sprite.setGLProgramState(state);
        return sprite;
    }
}

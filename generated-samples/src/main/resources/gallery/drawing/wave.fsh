varying vec2 v_texCoord;
varying vec4 v_fragmentColor;
uniform float depth;

void main() {
    vec2 at = v_texCoord + vec2(depth * sin(v_texCoord.y * 20.0 + CC_Time.y * 4.0), 0.0);
    gl_FragColor = texture2D(CC_Texture0, at) * v_fragmentColor;
}

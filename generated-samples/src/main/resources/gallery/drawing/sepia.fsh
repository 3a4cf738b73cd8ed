varying vec2 v_texCoord;
varying vec4 v_fragmentColor;

void main() {
    vec4 color = texture2D(CC_Texture0, v_texCoord);
    float light = dot(color.rgb, vec3(0.3, 0.59, 0.11));
    gl_FragColor = vec4(light * vec3(1.0, 0.82, 0.55), color.a) * v_fragmentColor;
}

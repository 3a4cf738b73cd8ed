// Nodes, layers, sprites and what draws.
declare namespace cc {
  interface Node {
    x: number; y: number; width: number; height: number; anchorX: number; anchorY: number; zIndex: number;
    rotation: number; rotationX: number; rotationY: number; scale: number; scaleX: number; scaleY: number;
    skewX: number; skewY: number; opacity: number; tag: number;
    visible: boolean; ignoreAnchor: boolean; cascadeOpacity: boolean; cascadeColor: boolean;
    color: Color3B;
    userData: any; userObject: any;
    readonly parent: Node | null;
    readonly children: Node[];
    readonly childrenCount: number;
    readonly running: boolean;
    readonly scheduler: Scheduler;
    readonly actionManager: ActionManager;

    /** Assigns several properties or fields. */
    attr(values: { [name: string]: any }): void;
    init(...args: any[]): boolean;
    /** For overriding. `this._super()` takes the children through the same moment. */
    onEnter(): void;
    onEnterTransitionDidFinish(): void;
    onExitTransitionDidStart(): void;
    onExit(): void;
    cleanup(): void;
    /** For overriding: called each frame after `scheduleUpdate`. */
    update(dt: number): void;
    scheduleUpdateWithPriority(priority: number): void;
    /** Calls a function on this node. `repeat` counts the calls after the first. */
    schedule(callback: (dt: number) => void, interval?: number, repeat?: number, delay?: number, key?: string): void;
    scheduleOnce(callback: (dt: number) => void, delay?: number, key?: string): void;
    unschedule(callback: Function): void;
    isScheduled(callback: Function): boolean;
    getScheduler(): Scheduler;
    getActionManager(): ActionManager;

    removeFromParent(cleanup: boolean): void;
    removeChildByTag(tag: number, cleanup: boolean): void;
    removeAllChildren(cleanup: boolean): void;
    sortAllChildren(): void;
    ignoreAnchorPointForPosition(ignore: boolean): void;
    getRotationX(): number;
    setRotationX(degrees: number): void;
    getRotationY(): number;
    setRotationY(degrees: number): void;
    getUserObject(): any;
    setUserObject(object: any): void;
    convertTouchToNodeSpaceAR(touch: Touch): Vec2;
    /** Returns the box around this node and its visible descendants. */
    getBoundingBoxToWorld(): Rect;
    /** Draws this node into the render texture that has begun. */
    visit(): void;
  }
  const NODE_TAG_INVALID: number, REPEAT_FOREVER: number;

  interface Layer {
    bake(): void;
    unbake(): void;
    isBaked(): boolean;
  }
  interface Resizable {
    changeWidth(width: number): void;
    changeHeight(height: number): void;
    changeWidthAndHeight(width: number, height: number): void;
  }
  interface LayerColor extends Resizable {}
  interface LayerGradient extends Resizable {
    startColor: Color3B; endColor: Color3B;
    startOpacity: number; endOpacity: number;
    vector: Vec2;
    compressedInterpolation: boolean;
  }
  /** Shows one of several layers at a time. */
  interface LayerMultiplex extends Layer {
    addLayer(layer: Layer): void;
    switchTo(index: number): void;
  }
  const LayerMultiplex: Subclass<LayerMultiplex>;

  const ZERO: number, ONE: number, SRC_COLOR: number, ONE_MINUS_SRC_COLOR: number, SRC_ALPHA: number,
    ONE_MINUS_SRC_ALPHA: number, DST_ALPHA: number, ONE_MINUS_DST_ALPHA: number, DST_COLOR: number,
    ONE_MINUS_DST_COLOR: number, SRC_ALPHA_SATURATE: number, BLEND_SRC: number, BLEND_DST: number;

  interface Sprite {
    flippedX: boolean; flippedY: boolean;
    texture: Texture2D | null;
    readonly textureRectRotated: boolean;
    setBlendFunc(src: number, dst: number): void;
    setTextureRect(rect: Rect, rotated: boolean): void;
    isFrameDisplayed(frame: SpriteFrame): boolean;
    setDisplayFrameWithAnimationName(animation: string, index: number): void;
  }
  interface SpriteBatchNode {
    readonly texture: Texture2D | null;
    setBlendFunc(src: number, dst: number): void;
  }
  interface SpriteBatchNodeClass {
    new (image: string | Texture2D, capacity: number): SpriteBatchNode;
  }
  interface Texture2D {
    readonly width: number; readonly height: number; readonly pixelsWidth: number; readonly pixelsHeight: number;
    isLoaded(): boolean;
    getContentSizeInPixels(): Size;
  }
  interface TextureCache {
    addImage(file: string, callback: (texture: Texture2D) => void, target?: object): Texture2D;
  }
  interface SpriteFrameCache {
    addSpriteFrames(sheet: string, image?: string | Texture2D): void;
    getSpriteFrame(name: string): SpriteFrame | null;
  }
  interface AnimationCache {
    addAnimations(file: string): void;
  }
  const textureCache: TextureCache, spriteFrameCache: SpriteFrameCache, animationCache: AnimationCache;

  interface DrawNode {
    getDrawColor(): Color;
    setDrawColor(color: Color): void;
    drawDots(centres: Vec2[], radius: number, color?: Color): void;
    drawPoly(points: Vec2[], fill: Color | null, lineWidth?: number, lineColor?: Color): void;
    drawRect(from: Vec2, to: Vec2, fill: Color | null, lineWidth?: number, lineColor?: Color): void;
    drawCircle(centre: Vec2, radius: number, angle: number, segments: number, lineToCentre: boolean, lineWidth?: number, color?: Color): void;
    drawQuadBezier(from: Vec2, control: Vec2, to: Vec2, segments: number, lineWidth?: number, color?: Color): void;
    drawCubicBezier(from: Vec2, first: Vec2, second: Vec2, to: Vec2, segments: number, lineWidth?: number, color?: Color): void;
  }
  interface RenderTexture {
    readonly sprite: Sprite;
    /** Until `end`, a node's `visit` draws it here. */
    begin(): void;
    beginWithClear(r: number, g: number, b: number, a: number): void;
    end(): void;
    clear(r: number, g: number, b: number, a: number): void;
  }
  interface ProgressTimer {
    percentage: number; type: number;
    midPoint: Vec2; barChangeRate: Vec2;
    sprite: Sprite | null;
    reverseDir: boolean;
    setReverseProgress(reversed: boolean): void;
  }
  interface ProgressTimerClass {
    readonly TYPE_RADIAL: number; readonly TYPE_BAR: number;
  }
  interface ClippingNode {
    stencil: Node | null;
    inverted: boolean;
    alphaThreshold: number;
  }
  interface MotionStreak {
    texture: Texture2D | null;
    stroke: number;
  }

  /** Here its colours have channels from 0 to 255. */
  interface ParticleSystem {
    totalParticles: number; emitterMode: number; positionType: number; duration: number; emissionRate: number;
    life: number; lifeVar: number; angle: number; angleVar: number; speed: number; speedVar: number;
    startSize: number; startSizeVar: number; endSize: number; endSizeVar: number; startSpin: number;
    startSpinVar: number; endSpin: number; endSpinVar: number; radialAccel: number; radialAccelVar: number;
    tangentialAccel: number; tangentialAccelVar: number; startRadius: number; startRadiusVar: number;
    endRadius: number; endRadiusVar: number; rotatePerS: number; rotatePerSVar: number;
    startColor: Color; startColorVar: Color; endColor: Color; endColorVar: Color;
    sourcePos: Vec2; posVar: Vec2; gravity: Vec2;
    autoRemoveOnFinish: boolean; rotationIsDir: boolean;
    texture: Texture2D;
    readonly active: boolean;
    readonly particleCount: number;
    setBlendFunc(src: number, dst: number): void;
  }
  interface ParticleSystemClass {
    readonly MODE_GRAVITY: number; readonly MODE_RADIUS: number; readonly TYPE_FREE: number;
    readonly TYPE_RELATIVE: number; readonly TYPE_GROUPED: number;
  }

  /** An object of a map, with its properties among its fields. */
  interface MapObject {
    id: number; x: number; y: number; width: number; height: number; rotation: number; gid: number;
    name: string; type: string;
    [property: string]: any;
  }
  interface TMXTiledMap {
    readonly mapWidth: number; readonly mapHeight: number; readonly tileWidth: number; readonly tileHeight: number;
    readonly mapOrientation: number;
    readonly properties: { [name: string]: any };
    readonly objectGroups: TMXObjectGroup[];
    allLayers(): TMXLayer[];
  }
  interface TMXLayer {
    getTexture(): Texture2D | null;
    readonly layerWidth: number; readonly layerHeight: number; readonly tileWidth: number;
    readonly tileHeight: number; readonly layerOrientation: number;
    readonly layerName: string;
    readonly properties: { [name: string]: any };
  }
  interface TMXObjectGroup {
    readonly groupName: string;
    readonly properties: { [name: string]: any };
    getObjects(): MapObject[];
    getObject(name: string): MapObject | null;
  }
  const TMX_ORIENTATION_ORTHO: number, TMX_ORIENTATION_HEX: number, TMX_ORIENTATION_ISO: number,
    TMX_ORIENTATION_STAGGERED: number;
  const TMX_TILE_HORIZONTAL_FLAG: number, TMX_TILE_VERTICAL_FLAG: number, TMX_TILE_DIAGONAL_FLAG: number;
}

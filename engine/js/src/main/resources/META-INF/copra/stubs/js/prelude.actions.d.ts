// The lower-case forms of actions, and easing.
declare namespace cc {
  function moveBy(seconds: number, point: Vec2): MoveBy;
  function moveBy(seconds: number, x: number, y: number): MoveBy;
  function moveTo(seconds: number, point: Vec2): MoveTo;
  function moveTo(seconds: number, x: number, y: number): MoveTo;
  function jumpBy(seconds: number, point: Vec2, height: number, jumps: number): JumpBy;
  function jumpBy(seconds: number, x: number, y: number, height: number, jumps: number): JumpBy;
  function jumpTo(seconds: number, point: Vec2, height: number, jumps: number): JumpTo;
  function jumpTo(seconds: number, x: number, y: number, height: number, jumps: number): JumpTo;
  function bezierBy(seconds: number, points: Vec2[]): BezierBy;
  function bezierTo(seconds: number, points: Vec2[]): BezierTo;
  function catmullRomBy(seconds: number, points: Vec2[]): CatmullRomBy;
  function catmullRomTo(seconds: number, points: Vec2[]): CatmullRomTo;
  function cardinalSplineBy(seconds: number, points: Vec2[], tension?: number): CardinalSplineBy;
  function cardinalSplineTo(seconds: number, points: Vec2[], tension?: number): CardinalSplineTo;
  function rotateBy(seconds: number, degrees: number, degreesY?: number): RotateBy;
  function rotateTo(seconds: number, degrees: number, degreesY?: number): RotateTo;
  function scaleBy(seconds: number, scale: number, scaleY?: number): ScaleBy;
  function scaleTo(seconds: number, scale: number, scaleY?: number): ScaleTo;
  function skewBy(seconds: number, degreesX: number, degreesY: number): SkewBy;
  function skewTo(seconds: number, degreesX: number, degreesY: number): SkewTo;
  function fadeIn(seconds: number): FadeIn;
  function fadeOut(seconds: number): FadeOut;
  function delayTime(seconds: number): DelayTime;
  function fadeTo(seconds: number, opacity: number): FadeTo;
  function tintBy(seconds: number, r: number, g: number, b: number): TintBy;
  function tintTo(seconds: number, r: number, g: number, b: number): TintTo;
  function blink(seconds: number, blinks: number): Blink;
  function animate(animation: Animation): Animate;
  function progressTo(seconds: number, percentage: number): ProgressTo;
  function progressFromTo(seconds: number, from: number, to: number): ProgressFromTo;
  function sequence(...actions: FiniteTimeAction[]): Sequence;
  function sequence(actions: FiniteTimeAction[]): Sequence;
  function spawn(...actions: FiniteTimeAction[]): Spawn;
  function spawn(actions: FiniteTimeAction[]): Spawn;
  function repeat(action: FiniteTimeAction, times: number): Repeat;
  function repeatForever(action: ActionInterval): RepeatForever;
  function reverseTime(action: ActionInterval): ReverseTime;
  function speed(action: Action, factor: number): Speed;
  function follow(node: Node, bounds?: Rect): Follow;
  function targetedAction(node: Node, action: FiniteTimeAction): TargetedAction;
  function show(): Show;
  function hide(): Hide;
  function toggleVisibility(): ToggleVisibility;
  function removeSelf(): RemoveSelf;
  function flipX(flipped: boolean): FlipX;
  function flipY(flipped: boolean): FlipY;
  function place(point: Vec2): Place;
  function place(x: number, y: number): Place;
  /** Calls a function on `target`, with the action's node and `data`. */
  function callFunc(callback: (node: any, data: any) => void, target?: object | null, data?: any): CallFunc;
  interface CallFuncClass {
    new (callback: (node: any, data: any) => void, target?: object | null, data?: any): CallFunc;
  }
  /** Tells its node's `updateTweenAction(value, key)` of each step. */
  function actionTween(seconds: number, key: string, from: number, to: number): ActionInterval;
  const ActionTween: Subclass<ActionInterval>;
  const ACTION_TAG_INVALID: number;
  const TRANSITION_ORIENTATION_LEFT_OVER: number, TRANSITION_ORIENTATION_RIGHT_OVER: number,
    TRANSITION_ORIENTATION_UP_OVER: number, TRANSITION_ORIENTATION_DOWN_OVER: number;

  interface Action {
    tag: number;
    readonly target: Node | null;
  }
  interface ActionInterval {
    /** Makes this action follow the curves, and returns it. */
    easing(...curves: Ease[]): ActionEase;
    speed(factor: number): Speed;
  }
  interface RepeatForever {
    easing(...curves: Ease[]): RepeatForever;
    repeatForever(): RepeatForever;
    speed(factor: number): Speed;
  }
  interface Speed {
    easing(...curves: Ease[]): Speed;
    repeatForever(): Speed;
    speed(factor: number): Speed;
  }

  /** A curve from the share of the time to the share of the way. */
  interface Ease {
    easing(time: number): number;
    reverse?(): Ease;
  }
  function easeIn(rate: number): Ease;
  function easeOut(rate: number): Ease;
  function easeInOut(rate: number): Ease;
  function easeElasticIn(period?: number): Ease;
  function easeElasticOut(period?: number): Ease;
  function easeElasticInOut(period?: number): Ease;
  function easeBezierAction(start: number, first: number, second: number, end: number): Ease;
  function easeSineIn(): Ease;
  function easeSineOut(): Ease;
  function easeSineInOut(): Ease;
  function easeExponentialIn(): Ease;
  function easeExponentialOut(): Ease;
  function easeExponentialInOut(): Ease;
  function easeBounceIn(): Ease;
  function easeBounceOut(): Ease;
  function easeBounceInOut(): Ease;
  function easeBackIn(): Ease;
  function easeBackOut(): Ease;
  function easeBackInOut(): Ease;
  function easeQuadraticActionIn(): Ease;
  function easeQuadraticActionOut(): Ease;
  function easeQuadraticActionInOut(): Ease;
  function easeCubicActionIn(): Ease;
  function easeCubicActionOut(): Ease;
  function easeCubicActionInOut(): Ease;
  function easeQuarticActionIn(): Ease;
  function easeQuarticActionOut(): Ease;
  function easeQuarticActionInOut(): Ease;
  function easeQuinticActionIn(): Ease;
  function easeQuinticActionOut(): Ease;
  function easeQuinticActionInOut(): Ease;
  function easeCircleActionIn(): Ease;
  function easeCircleActionOut(): Ease;
  function easeCircleActionInOut(): Ease;
}

// Points, rectangles, transforms and colours, which are plain objects.
declare namespace cc {
  function p(x?: number, y?: number): Vec2;
  function p(point: Vec2): Vec2;
  type Point = Vec2;
  const Point: new (x?: number, y?: number) => Vec2;
  function size(width?: number, height?: number): Size;
  function size(size: Size): Size;
  function rect(x?: number, y?: number, width?: number, height?: number): Rect;
  function rect(origin: Vec2, size: Size): Rect;
  function rect(rect: Rect): Rect;

  function sizeEqualToSize(a: Size, b: Size): boolean;
  function rectEqualToRect(a: Rect, b: Rect): boolean;
  function rectIntersectsRect(a: Rect, b: Rect): boolean;
  function rectOverlapsRect(a: Rect, b: Rect): boolean;
  function rectContainsRect(a: Rect, b: Rect): boolean;
  function rectUnion(a: Rect, b: Rect): Rect;
  function rectIntersection(a: Rect, b: Rect): Rect;
  function rectGetMinX(rect: Rect): number;
  function rectGetMidX(rect: Rect): number;
  function rectGetMaxX(rect: Rect): number;
  function rectGetMinY(rect: Rect): number;
  function rectGetMidY(rect: Rect): number;
  function rectGetMaxY(rect: Rect): number;
  function rectContainsPoint(rect: Rect, point: Vec2): boolean;

  function pointEqualToPoint(a: Vec2, b: Vec2): boolean;
  function pSameAs(a: Vec2, b: Vec2): boolean;
  function pAdd(a: Vec2, b: Vec2): Vec2;
  function pSub(a: Vec2, b: Vec2): Vec2;
  function pCompMult(a: Vec2, b: Vec2): Vec2;
  function pMidpoint(a: Vec2, b: Vec2): Vec2;
  function pProject(a: Vec2, b: Vec2): Vec2;
  function pRotate(a: Vec2, b: Vec2): Vec2;
  function pUnrotate(a: Vec2, b: Vec2): Vec2;
  function pDot(a: Vec2, b: Vec2): number;
  function pCross(a: Vec2, b: Vec2): number;
  function pDistance(a: Vec2, b: Vec2): number;
  function pDistanceSQ(a: Vec2, b: Vec2): number;
  function pAngle(a: Vec2, b: Vec2): number;
  function pAngleSigned(a: Vec2, b: Vec2): number;
  function pNeg(point: Vec2): Vec2;
  function pPerp(point: Vec2): Vec2;
  function pRPerp(point: Vec2): Vec2;
  function pNormalize(point: Vec2): Vec2;
  function pLength(point: Vec2): number;
  function pLengthSQ(point: Vec2): number;
  function pToAngle(point: Vec2): number;
  function pMult(point: Vec2, factor: number): Vec2;
  function pCompOp(point: Vec2, change: (value: number) => number): Vec2;
  function pLerp(a: Vec2, b: Vec2, share: number): Vec2;
  function pForAngle(radians: number): Vec2;
  function pRotateByAngle(point: Vec2, pivot: Vec2, radians: number): Vec2;
  function pClamp(point: Vec2, least: Vec2, most: Vec2): Vec2;
  function pFromSize(size: Size): Vec2;
  function pFuzzyEqual(a: Vec2, b: Vec2, slack: number): boolean;
  /** Writes into `shares` how far along ab (x) and along cd (y) the two lines cross. */
  function pLineIntersect(a: Vec2, b: Vec2, c: Vec2, d: Vec2, shares: Vec2): boolean;
  function pSegmentIntersect(a: Vec2, b: Vec2, c: Vec2, d: Vec2): boolean;
  function pIntersectPoint(a: Vec2, b: Vec2, c: Vec2, d: Vec2): Vec2;
  function pIn(changed: Vec2, other: Vec2): void;
  function pAddIn(changed: Vec2, other: Vec2): void;
  function pSubIn(changed: Vec2, other: Vec2): void;
  function pZeroIn(changed: Vec2): void;
  function pNormalizeIn(changed: Vec2): void;
  function pMultIn(changed: Vec2, factor: number): void;

  function affineTransformMake(a: number, b: number, c: number, d: number, tx: number, ty: number): AffineTransform;
  function affineTransformMakeIdentity(): AffineTransform;
  function affineTransformIdentity(): AffineTransform;
  function affineTransformConcat(first: AffineTransform, second: AffineTransform): AffineTransform;
  function affineTransformInvert(transform: AffineTransform): AffineTransform;
  function affineTransformTranslate(transform: AffineTransform, x: number, y: number): AffineTransform;
  function affineTransformScale(transform: AffineTransform, x: number, y: number): AffineTransform;
  function affineTransformRotate(transform: AffineTransform, radians: number): AffineTransform;
  function affineTransformEqualToTransform(a: AffineTransform, b: AffineTransform): boolean;
  function pointApplyAffineTransform(point: Vec2, transform: AffineTransform): Vec2;
  function sizeApplyAffineTransform(size: Size, transform: AffineTransform): Size;
  function rectApplyAffineTransform(rect: Rect, transform: AffineTransform): Rect;

  function degreesToRadians(degrees: number): number;
  function radiansToDegrees(radians: number): number;
  function radiansToDegress(radians: number): number;
  function lerp(from: number, to: number, share: number): number;
  function clampf(value: number, least: number, most: number): number;
  function random0To1(): number;
  function randomMinus1To1(): number;
  function rand(): number;
  const PI: number, RAD: number, DEG: number, FLT_MAX: number, FLT_MIN: number, FLT_EPSILON: number, UINT_MAX: number;

  /** Channels are from 0 to 255. */
  type Color = Color4B;
  const Color: new (r?: number, g?: number, b?: number, a?: number) => Color;
  function color(r?: number, g?: number, b?: number, a?: number): Color;
  /** Copies a colour, or reads one such as "#ff8000". */
  function color(color: Color3B | string): Color;
  namespace color {
    const WHITE: Color, BLACK: Color, GRAY: Color, RED: Color, GREEN: Color, BLUE: Color, YELLOW: Color,
      MAGENTA: Color, ORANGE: Color;
  }
  function hexToColor(text: string): Color;
  function colorToHex(color: Color3B): string;
  function colorEqual(a: Color3B, b: Color3B): boolean;
}

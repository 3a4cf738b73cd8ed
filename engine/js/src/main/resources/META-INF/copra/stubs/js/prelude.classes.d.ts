// Classes in the style of cocos2d-js, and its helpers for the language.
declare namespace cc {
  /** An object of a script's class, which can have any further fields. */
  interface Extended {
    /** Calls the method that the running one overrides. */
    _super(...args: any[]): any;
    [field: string]: any;
  }
  /** A class that scripts can extend. */
  interface Extensible<T> {
    /** Returns a subclass. Its `ctor` is its constructor. */
    extend<M extends object>(members: M & ThisType<T & M & Extended>): Subclass<T & M & Extended>;
  }
  interface Subclass<T> extends Extensible<T> {
    new (...args: any[]): T;
    readonly prototype: T;
  }
  /** The root of all classes. */
  const Class: Subclass<{}>;

  /** Kept from cocos2d-x. An object lives for as long as anything can reach it, so neither is needed. */
  interface Retainable {
    retain(): this;
    release(): this;
  }
  interface Node extends Retainable {}
  interface Action extends Retainable {}
  interface Animation extends Retainable {}
  interface SpriteFrame extends Retainable {}
  interface Texture2D extends Retainable {}
  interface EventListener extends Retainable {}

  function isFunction(value: unknown): value is Function;
  function isNumber(value: unknown): value is number;
  function isString(value: unknown): value is string;
  function isArray(value: unknown): value is any[];
  function isUndefined(value: unknown): value is undefined;
  function isObject(value: unknown): boolean;
  /** Visits the items of an array or an object, until one visit returns false. */
  function each(items: object, visit: (item: any, key: any) => unknown, context?: unknown): void;
  function extend<T>(target: T, ...sources: object[]): T;
  function inherits(child: Function, parent: { prototype: object }): void;
  function defineGetterSetter(owner: object, name: string, get?: (() => any) | null, set?: ((value: any) => void) | null): void;
  function copyArray<T>(items: T[]): T[];
  function arrayRemoveObject<T>(items: T[], item: T): void;
  function arrayRemoveArray<T>(items: T[], unwanted: T[]): void;
  /** Fills in %s and %d, and appends what is left over. */
  function formatStr(...parts: unknown[]): string;

  /** Keeps objects for reuse, and calls their `unuse` and `reuse`. */
  const pool: {
    putInPool(object: object): void;
    getFromPool<T>(type: new (...args: any[]) => T, ...args: any[]): T | undefined;
    hasObject(type: Function): boolean;
    hasObj(type: Function): boolean;
    removeObject(object: object): void;
    drainAllPools(): void;
  };
  const path: {
    join(...parts: string[]): string;
    extname(path: string): string | null;
    dirname(path: string): string;
    basename(path: string, extension?: string): string;
    mainFileName(path: string): string;
    changeExtname(path: string, extension?: string): string;
  };
}

// The game, its director, its files and its sound.
declare namespace cc {
  const game: {
    /** Called once the files of `jsList` have run. */
    onStart: (() => void) | null;
    /** What project.json holds. */
    config: { [key: string]: any };
    run(configOrStart?: string | object, onStart?: () => void): void;
    setFrameRate(framesPerSecond: number): void;
    pause(): void;
    resume(): void;
    isPaused(): boolean;
    /** Calls `onStart` again. */
    restart(): void;
    end(): void;
    readonly EVENT_HIDE: string; readonly EVENT_SHOW: string; readonly EVENT_RESIZE: string;
  };
  const ENGINE_VERSION: string;
  function log(...parts: unknown[]): void;
  function warn(...parts: unknown[]): void;
  function error(...parts: unknown[]): void;
  /** Reports a condition that does not hold, and goes on. */
  function assert(holds: unknown, ...parts: unknown[]): void;

  const director: Director, view: GLView, winSize: Size;
  const visibleRect: {
    readonly bottomLeft: Vec2; readonly bottom: Vec2; readonly bottomRight: Vec2; readonly left: Vec2;
    readonly center: Vec2; readonly right: Vec2; readonly topLeft: Vec2; readonly top: Vec2; readonly topRight: Vec2;
    readonly width: number; readonly height: number;
  };
  function contentScaleFactor(): number;
  interface Director {
    /** Shows the first scene, or replaces the running one. */
    runScene(scene: Scene): void;
    getWinSizeInPixels(): Size;
    getSecondsPerFrame(): number;
    setDepthTest(enabled: false): void;
    getProjection(): number;
    setProjection(projection: number): void;
    convertToGL(point: Vec2): Vec2;
    convertToUI(point: Vec2): Vec2;
  }
  interface DirectorClass {
    readonly PROJECTION_2D: number; readonly PROJECTION_3D: number; readonly PROJECTION_DEFAULT: number;
  }
  interface ResolutionPolicyConstants {
    readonly UNKNOWN: number;
  }
  interface GLView {
    setResolutionPolicy(policy: number): void;
    setResizeCallback(callback: (() => void) | null): void;
    getCanvasSize(): Size;
    getDevicePixelRatio(): number;
    isRetinaEnabled(): boolean;
    /** This and the next four concern a web page, and change nothing here. */
    adjustViewPort(enabled: boolean): void;
    resizeWithBrowserSize(enabled: boolean): void;
    enableRetina(enabled: boolean): void;
    enableAutoFullScreen(enabled: boolean): void;
    setOrientation(orientation: number): void;
  }
  const ORIENTATION_LANDSCAPE: number, ORIENTATION_PORTRAIT: number, ORIENTATION_AUTO: number;

  interface Scheduler {
    schedule(callback: (dt: number) => void, target: object, interval: number, paused?: boolean, key?: string): void;
    schedule(callback: (dt: number) => void, target: object, interval: number, repeat: number, delay: number, paused: boolean, key?: string): void;
    scheduleCallbackForTarget(target: object, callback: (dt: number) => void, interval?: number, repeat?: number, delay?: number, paused?: boolean): void;
    scheduleUpdate(target: { update(dt: number): void }, priority?: number, paused?: boolean): void;
    scheduleUpdateForTarget(target: { update(dt: number): void }, priority?: number, paused?: boolean): void;
    unschedule(callback: Function, target: object): void;
    unscheduleCallbackForTarget(target: object, callback: Function): void;
    unscheduleUpdateForTarget(target: object): void;
    unscheduleAllCallbacksForTarget(target: object): void;
    isScheduled(callback: Function, target: object): boolean;
  }

  const audioEngine: SimpleAudioEngine;
  interface SimpleAudioEngine {
    preloadMusic(file: string): void;
    playMusic(file: string, loop?: boolean): void;
    stopMusic(releaseData?: boolean): void;
    pauseMusic(): void;
    resumeMusic(): void;
    rewindMusic(): void;
    willPlayMusic(): boolean;
    isMusicPlaying(): boolean;
    getMusicVolume(): number;
    setMusicVolume(volume: number): void;
  }

  type Resource = string | { type?: string; name?: string; src?: string; srcs?: string[] };
  type Loaded<T> = (error: any, result: T) => void;
  const loader: {
    /** The folder that the loader's names start in. */
    resPath: string;
    cache: { [url: string]: any };
    load(resources: Resource | Resource[], done?: Loaded<any[]>): void;
    load(resources: Resource | Resource[], progress: (file: string, count: number, loaded: number) => void, done: Loaded<any[]>): void;
    loadJs(files: string | string[], done?: (error: null) => void): void;
    loadJs(folder: string, files: string | string[], done?: (error: null) => void): void;
    loadTxt(url: string, done: Loaded<string>): void;
    loadJson(url: string, done: Loaded<any>): void;
    loadImg(url: string, done: Loaded<Texture2D>): void;
    /** Returns a file's content: an object for JSON and plists, a texture for an image, or text. */
    getRes(url: string): any;
    getUrl(url: string): string;
    release(url: string): void;
    releaseAll(): void;
  };
  interface LoaderSceneClass {
    /** Shows a progress bar while the resources load, and then calls back on `target`. */
    preload(resources: Resource[], done: () => void, target?: object): LoaderScene;
  }
  const fileUtils: FileUtils;
  interface FileUtils {
    getValueMapFromFile(plist: string): { [key: string]: any };
    getValueVectorFromFile(plist: string): any[];
  }

  const sys: {
    readonly isNative: boolean; readonly isMobile: boolean;
    readonly os: string; readonly language: string;
    readonly platform: number;
    readonly windowPixelResolution: Size;
    /** What is not supported is absent. */
    readonly capabilities: { touches?: true; mouse?: true; keyboard?: true };
    /** Strings that outlive the game. */
    readonly localStorage: {
      getItem(key: string): string | null;
      setItem(key: string, value: unknown): void;
      removeItem(key: string): void;
      clear(): void;
      key(index: number): string | null;
      readonly length: number;
    };
    now(): number;
    isObjectValid(object: unknown): boolean;
    readonly OS_WINDOWS: string; readonly OS_OSX: string; readonly OS_LINUX: string; readonly OS_ANDROID: string;
    readonly OS_IOS: string; readonly OS_WINRT: string; readonly OS_WP8: string; readonly OS_UNKNOWN: string;
    readonly LANGUAGE_ENGLISH: string; readonly LANGUAGE_CHINESE: string; readonly LANGUAGE_FRENCH: string;
    readonly LANGUAGE_ITALIAN: string; readonly LANGUAGE_GERMAN: string; readonly LANGUAGE_SPANISH: string;
    readonly LANGUAGE_DUTCH: string; readonly LANGUAGE_RUSSIAN: string; readonly LANGUAGE_KOREAN: string;
    readonly LANGUAGE_JAPANESE: string; readonly LANGUAGE_HUNGARIAN: string; readonly LANGUAGE_PORTUGUESE: string;
    readonly LANGUAGE_ARABIC: string; readonly LANGUAGE_NORWEGIAN: string; readonly LANGUAGE_POLISH: string;
    readonly WIN32: number; readonly LINUX: number; readonly MACOS: number; readonly ANDROID: number;
    readonly IPHONE: number; readonly IPAD: number; readonly MOBILE_BROWSER: number; readonly DESKTOP_BROWSER: number;
  };
}

declare const jsb: { readonly fileUtils: cc.FileUtils };
/** Runs a script file, unless it has been run. */
declare function require(file: string): any;

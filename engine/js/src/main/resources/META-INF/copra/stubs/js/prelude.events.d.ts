// Listeners, touches, the mouse and keys.
declare namespace cc {
  /** What a listener hears, and its callbacks. Other fields become the listener's own. */
  interface ListenerSettings {
    /** One of the constants of `cc.EventListener`. */
    event: number;
    swallowTouches?: boolean;
    /** Returning true claims the touch. */
    onTouchBegan?(touch: Touch, event: EventTouch): boolean;
    onTouchMoved?(touch: Touch, event: EventTouch): void;
    onTouchEnded?(touch: Touch, event: EventTouch): void;
    onTouchCancelled?(touch: Touch, event: EventTouch): void;
    onTouchesBegan?(touches: Touch[], event: EventTouch): void;
    onTouchesMoved?(touches: Touch[], event: EventTouch): void;
    onTouchesEnded?(touches: Touch[], event: EventTouch): void;
    onTouchesCancelled?(touches: Touch[], event: EventTouch): void;
    onKeyPressed?(code: number, event: EventKeyboard): void;
    onKeyReleased?(code: number, event: EventKeyboard): void;
    onMouseDown?(event: EventMouse): void;
    onMouseUp?(event: EventMouse): void;
    onMouseMove?(event: EventMouse): void;
    onMouseScroll?(event: EventMouse): void;
    eventName?: string;
    callback?(event: EventCustom): void;
    [field: string]: any;
  }
  interface EventListener {
    clone(): this;
  }
  interface EventListenerClass {
    create(settings: ListenerSettings): EventListener;
    readonly TOUCH_ONE_BY_ONE: number; readonly TOUCH_ALL_AT_ONCE: number; readonly KEYBOARD: number;
    readonly MOUSE: number; readonly CUSTOM: number;
  }
  interface EventListenerTouchOneByOne {
    swallowTouches: boolean;
  }

  const eventManager: {
    /** Gives a listener to a node, or adds it with a fixed priority other than 0. */
    addListener(listener: EventListener | ListenerSettings, nodeOrPriority: Node | number): EventListener;
    addCustomListener(name: string, callback: (event: EventCustom) => void, target?: object): EventListener;
    removeListener(listener: EventListener | null): void;
    /** Removes the listeners of a node, or of a kind such as `cc.EventListener.MOUSE`. */
    removeListeners(nodeOrKind: Node | number, recursive?: boolean): void;
    removeCustomListeners(name: string): void;
    removeAllListeners(): void;
    pauseTarget(node: Node, recursive?: boolean): void;
    resumeTarget(node: Node, recursive?: boolean): void;
    setPriority(listener: EventListener, priority: number): void;
    setEnabled(enabled: boolean): void;
    isEnabled(): boolean;
    dispatchEvent(event: EventCustom): void;
    dispatchCustomEvent(name: string, userData?: any): void;
  };

  interface Pointer {
    getLocationX(): number;
    getLocationY(): number;
    getDeltaX(): number;
    getDeltaY(): number;
    /** Returns the location with y down. */
    getLocationInView(): Vec2;
  }
  interface Touch extends Pointer {
    getID(): number;
  }
  interface EventMouse extends Pointer {
    getButton(): number | null;
  }
  interface EventMouseClass {
    readonly BUTTON_LEFT: number; readonly BUTTON_RIGHT: number; readonly BUTTON_MIDDLE: number;
    readonly BUTTON_BACK: number; readonly BUTTON_FORWARD: number;
  }

  /** The codes of keys, which are a browser's. */
  const KEY: {
    readonly none: number; readonly back: number; readonly menu: number; readonly backspace: number;
    readonly tab: number; readonly enter: number; readonly shift: number; readonly ctrl: number; readonly alt: number;
    readonly pause: number; readonly capslock: number; readonly escape: number; readonly space: number;
    readonly pageup: number; readonly pagedown: number; readonly end: number; readonly home: number;
    readonly left: number; readonly up: number; readonly right: number; readonly down: number;
    readonly insert: number; readonly Delete: number; readonly numdel: number; readonly numlock: number;
    readonly scrolllock: number; readonly semicolon: number; readonly equal: number; readonly comma: number;
    readonly dash: number; readonly period: number; readonly forwardslash: number; readonly grave: number;
    readonly openbracket: number; readonly closebracket: number; readonly backslash: number; readonly quote: number;
    readonly a: number; readonly b: number; readonly c: number; readonly d: number; readonly e: number;
    readonly f: number; readonly g: number; readonly h: number; readonly i: number; readonly j: number;
    readonly k: number; readonly l: number; readonly m: number; readonly n: number; readonly o: number;
    readonly p: number; readonly q: number; readonly r: number; readonly s: number; readonly t: number;
    readonly u: number; readonly v: number; readonly w: number; readonly x: number; readonly y: number;
    readonly z: number; readonly num0: number; readonly num1: number; readonly num2: number; readonly num3: number;
    readonly num4: number; readonly num5: number; readonly num6: number; readonly num7: number; readonly num8: number;
    readonly num9: number; readonly f1: number; readonly f2: number; readonly f3: number; readonly f4: number;
    readonly f5: number; readonly f6: number; readonly f7: number; readonly f8: number; readonly f9: number;
    readonly f10: number; readonly f11: number; readonly f12: number;
    readonly [digitOrSign: string]: number;
  };
}

// Labels, menus and widgets.
declare namespace cc {
  interface Label {
    get string(): string;
    set string(text: string | number);
    textAlign: number; verticalAlign: number;
  }
  const TEXT_ALIGNMENT_LEFT: number, TEXT_ALIGNMENT_CENTER: number, TEXT_ALIGNMENT_RIGHT: number;
  const VERTICAL_TEXT_ALIGNMENT_TOP: number, VERTICAL_TEXT_ALIGNMENT_CENTER: number,
    VERTICAL_TEXT_ALIGNMENT_BOTTOM: number;
  const LabelAutomaticWidth: number;

  interface FontDefinition {
    fontName?: string;
    fontSize?: number; textAlign?: number; verticalAlign?: number; boundingWidth?: number; boundingHeight?: number;
    lineWidth?: number; shadowOffsetX?: number; shadowOffsetY?: number; shadowOpacity?: number;
    fillStyle?: Color; strokeStyle?: Color;
    strokeEnabled?: boolean; shadowEnabled?: boolean;
  }
  const FontDefinition: new (settings?: FontDefinition) => FontDefinition;
  interface LabelTTF {
    fontName: string;
    fontSize: number; boundingWidth: number; boundingHeight: number; lineWidth: number;
    fillStyle: Color; strokeStyle: Color;
    initWithStringAndTextDefinition(text: string, style: FontDefinition): boolean;
    getFontFillColor(): Color;
    getBoundingWidth(): number;
    setBoundingWidth(width: number): void;
    getBoundingHeight(): number;
    setBoundingHeight(height: number): void;
    setLineHeight(height: number): void;
  }
  interface LabelTTFClass {
    new (text: string | number, font?: string, size?: number, box?: Size | null, horizontal?: number, vertical?: number): LabelTTF;
    new (text: string | number, style: FontDefinition): LabelTTF;
  }
  interface LabelBMFont {
    boundingWidth: number;
    getBoundingWidth(): number;
    setBoundingWidth(width: number): void;
  }

  /** A function, or the name of a method of its target. */
  type MenuCallback = ((sender: any) => void) | string | null;
  interface Menu {
    enabled: boolean;
  }
  interface MenuItem {
    setCallback(callback: MenuCallback, target: object): void;
  }
  interface MenuItemLabel {
    string: string;
    label: Label | null;
    disabledColor: Color3B;
  }
  interface MenuItemLabelClass {
    new (label: Label, callback: MenuCallback, target: object): MenuItemLabel;
  }
  interface MenuItemFont {
    fontName: string;
    fontSize: number;
    getFontName(): string;
    setFontName(name: string): void;
    getFontSize(): number;
    setFontSize(size: number): void;
  }
  interface MenuItemFontClass {
    new (text: string, callback: MenuCallback, target: object): MenuItemFont;
  }
  const MenuItemAtlasFont: Subclass<MenuItemLabel>;
  interface MenuItemSprite {
    normalImage: Node | null; selectedImage: Node | null; disabledImage: Node | null;
  }
  interface MenuItemSpriteClass {
    new (normal: Node, selected: Node | null, callback: MenuCallback, target: object): MenuItemSprite;
    new (normal: Node, selected: Node | null, disabled: Node | null, callback?: MenuCallback, target?: object): MenuItemSprite;
  }
  interface MenuItemImageClass {
    new (normal: string, selected: string | null, callback: MenuCallback, target: object): MenuItemImage;
    new (normal: string, selected: string | null, disabled: string | null, callback?: MenuCallback, target?: object): MenuItemImage;
  }
  interface MenuItemToggle {
    selectedIndex: number;
    subItems: MenuItem[];
  }
  interface MenuItemToggleClass {
    /** Takes the choices, then a callback and its target. */
    new (choice: MenuItem, ...more: any[]): MenuItemToggle;
  }

  interface Scale9Sprite {
    preferredSize: Size;
    capInsets: Rect;
    flippedX: boolean; flippedY: boolean;
    getPreferredSize(): Size;
    insetLeft: number; insetTop: number; insetRight: number; insetBottom: number;
    getInsetLeft(): number;
    setInsetLeft(inset: number): void;
    getInsetTop(): number;
    setInsetTop(inset: number): void;
    getInsetRight(): number;
    setInsetRight(inset: number): void;
    getInsetBottom(): number;
    setInsetBottom(inset: number): void;
  }

  interface ControlButton extends ccui.Widget {
    preferredSize: Size;
    zoomOnTouchDown: boolean;
    readonly state: number;
    getState(): number;
    getTitleLabel(): Label;
    getTitleForState(state: number): string;
    setTitleForState(title: string, state: number): void;
    setTitleColorForState(color: Color3B, state: number): void;
    setTitleTTFForState(font: string, state: number): void;
    setTitleTTFSizeForState(size: number, state: number): void;
    setBackgroundSpriteForState(sprite: Node, state: number): void;
    setBackgroundSpriteFrameForState(frame: SpriteFrame, state: number): void;
    getPreferredSize(): Size;
    setPreferredSize(size: Size): void;
    setAdjustBackgroundImage(adjusts: boolean): void;
    setZoomOnTouchDown(zooms: boolean): void;
    addTargetWithActionForControlEvents(target: object, action: (sender: any, event: number) => void, events: number): void;
    removeTargetWithActionForControlEvents(target: object | null, action: Function | null, events: number): void;
    sendActionsForControlEvents(events: number): void;
  }
  const ControlButton: Subclass<ControlButton>;
  const CONTROL_EVENT_TOUCH_DOWN: number, CONTROL_EVENT_TOUCH_DRAG_INSIDE: number,
    CONTROL_EVENT_TOUCH_DRAG_OUTSIDE: number, CONTROL_EVENT_TOUCH_DRAG_ENTER: number,
    CONTROL_EVENT_TOUCH_DRAG_EXIT: number, CONTROL_EVENT_TOUCH_UP_INSIDE: number,
    CONTROL_EVENT_TOUCH_UP_OUTSIDE: number, CONTROL_EVENT_TOUCH_CANCEL: number, CONTROL_EVENT_VALUECHANGED: number;
  const CONTROL_STATE_NORMAL: number, CONTROL_STATE_HIGHLIGHTED: number, CONTROL_STATE_DISABLED: number,
    CONTROL_STATE_SELECTED: number;

  interface EditBoxDelegate {
    editBoxEditingDidBegin?(box: EditBox): void;
    editBoxTextChanged?(box: EditBox, text: string): void;
    editBoxEditingDidEnd?(box: EditBox): void;
    editBoxReturn?(box: EditBox): void;
  }
  const EditBoxDelegate: Subclass<EditBoxDelegate>;
  interface EditBox extends ccui.TextField {
    initWithSizeAndBackgroundSprite(size: Size, background?: Scale9Sprite): boolean;
    setDelegate(delegate: EditBoxDelegate): void;
    setInputFlag(flag: number): void;
    setFont(name: string, size: number): void;
    setFontColor(color: Color): void;
    setPlaceholderFontColor(color: Color): void;
  }
  const EditBox: Subclass<EditBox>;
  const EDITBOX_INPUT_FLAG_PASSWORD: number, EDITBOX_INPUT_FLAG_SENSITIVE: number,
    EDITBOX_INPUT_FLAG_INITIAL_CAPS_WORD: number, EDITBOX_INPUT_FLAG_INITIAL_CAPS_SENTENCE: number,
    EDITBOX_INPUT_FLAG_INITIAL_CAPS_ALL_CHARACTERS: number;
}

declare namespace ccui {
  interface Widget {
    enabled: boolean; touchEnabled: boolean; highlighted: boolean;
    readonly focused: boolean;
    name: string;
  }
  interface WidgetClass {
    readonly TOUCH_BEGAN: number; readonly TOUCH_MOVED: number; readonly TOUCH_ENDED: number;
    readonly TOUCH_CANCELED: number; readonly LOCAL_TEXTURE: number; readonly PLIST_TEXTURE: number;
  }
  interface Button {
    titleText: string; titleFontName: string;
    titleFontSize: number;
    addTouchEventListener(callback: (sender: Button, type: number) => void, target: object): void;
    loadTextures(normal: string, pressed: string, disabled: string, kind: number): void;
    getTitleRenderer(): cc.Label;
    getTitleFontName(): string;
    getTitleFontSize(): number;
  }
  interface ButtonClass {
    new (normal: string, pressed: string, disabled: string, kind: number): Button;
  }
  interface LoadingBar {
    percent: number; direction: number;
  }
  interface LoadingBarClass {
    readonly TYPE_LEFT: number; readonly TYPE_RIGHT: number;
  }
  interface Slider {
    percent: number;
  }
  interface SliderClass {
    readonly EVENT_PERCENT_CHANGED: number;
  }
  interface ScrollView {
    direction: number;
    bounceEnabled: boolean; inertiaScrollEnabled: boolean;
  }
  interface ScrollViewClass {
    readonly DIR_NONE: number; readonly DIR_VERTICAL: number; readonly DIR_HORIZONTAL: number;
    readonly DIR_BOTH: number;
  }
  interface TextField {
    string: string; placeHolder: string; fontName: string;
    fontSize: number; maxLength: number;
    passwordEnabled: boolean;
  }
  interface TextFieldClass {
    new (placeHolder: string, font: string, size: number): TextField;
  }
  interface Text extends cc.LabelTTF {
    setTextAreaSize(size: cc.Size): void;
    setTextHorizontalAlignment(alignment: number): void;
    setTextVerticalAlignment(alignment: number): void;
    getStringLength(): number;
    getVirtualRenderer(): this;
  }
  interface ImageView extends cc.Sprite {
    loadTexture(name: string, kind?: number): void;
  }
  const Text: cc.Subclass<Text>, ImageView: cc.Subclass<ImageView>;
  const TextBMFont: cc.Subclass<cc.LabelBMFont>, TextAtlas: cc.Subclass<cc.LabelAtlas>;
  const Scale9Sprite: cc.Scale9SpriteClass;
}

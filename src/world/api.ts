// What a game sees of the live world.
import type {
  Action,
  Cues,
  DecalSpec,
  Environment,
  Image,
  LightSpec,
  LoadedLevel,
  PlayerSpec,
  Point,
  Side,
  SpriteSpec,
  Texture,
  TextureSpec,
  Tile,
  TriggerSpec,
  WallSpec,
} from '../level/types';

/** A game's own JSON. As with `JSON.parse`, only the game knows its shape. */
// oxlint-disable-next-line typescript/no-explicit-any
type Data = any;

export interface Point3 extends Point {
  z: number;
}

/** Where the view is taken from. `z` is the eye's absolute height; angles are degrees. */
export interface Camera extends Point3 {
  /** 0 faces east, 90 south. */
  angle: number;
  /** Above 0 looks up. */
  pitch: number;
  /** Horizontal. */
  fov: number;
}

/** What the player does during an update. Axes run from -1 to 1. */
export interface Input {
  forward?: number;
  /** Above 0 goes right. */
  strafe?: number;
  /** Above 0 turns right. */
  turn?: number;
  /** Above 0 looks up. */
  look?: number;
  /** Acts once for each press, on the first target while it is held. */
  use?: boolean;
  jump?: boolean;
  crouch?: boolean;
  run?: boolean;
}

/** A live handle on part of the world. It stays good across `restore`, but not across `load`. */
export interface Handle<Kind extends string, Spec> {
  readonly kind: Kind;
  /** Its fields as they are now, in the form of the level file. */
  readonly spec: Readonly<Spec>;
  readonly id: string | undefined;
  readonly data: Data;
  readonly x: number;
  readonly y: number;
  readonly storey: number;
  /** The absolute height of the floor at `x, y` on its storey, from which its `z` counts. */
  readonly ground: number;
  /** The same as `spec.sound`, and cheaper. */
  readonly sound: Readonly<Cues> | undefined;
  /** Replaces the given fields; `undefined` takes one away. A bad field throws and changes nothing. */
  set(fields: Partial<Spec>): void;
}

export interface Removable {
  readonly removed: boolean;
  remove(): void;
}

export interface Door {
  /** From 0, shut, to 1, open. */
  readonly openness: number;
  readonly locked: boolean;
  /** Returns false when it is locked, unless forced. Forcing breaks the lock. */
  open(options?: { force?: boolean }): boolean;
  /** Returns false when a body stands in the doorway. It then closes once that is clear. */
  close(): boolean;
  lock(): void;
  unlock(): void;
}

export interface Cell extends Handle<'cell', Tile> {
  readonly door: Door | undefined;
  /** Makes it another tile altogether: a legend key or a tile. */
  replace(tile: string | number | Tile): void;
}

export interface Wall extends Handle<'wall', WallSpec>, Removable {
  readonly door: Door | undefined;
}

export interface Animated {
  /**
   * Plays an animation from its start: a name in its `animations`, or a texture. With `next`, it plays once and
   * that one follows. Without, the texture's `loop` says whether it repeats or holds its last frame.
   */
  play(animation: string, next?: string): void;
}

export interface Decal extends Handle<'decal', DecalSpec>, Removable, Animated {}

export interface WalkOptions extends PathOptions {
  /** Units a second. Default 1. */
  speed?: number;
}

/** A billboard, and an actor once it moves. */
export interface Sprite extends Handle<'sprite', SpriteSpec>, Removable, Animated {
  readonly angle: number;
  /** True while it follows a path. */
  readonly walking: boolean;
  /** Moves it as a body: it slides along what it meets, climbs steps and falls. */
  move(dx: number, dy: number): Moved;
  /** Finds a path and follows it, facing its way and opening unlocked doors. False when there is none. */
  walkTo(goal: PathPoint, options?: WalkOptions): boolean;
  /** Walks through these points in turn. */
  follow(path: readonly Point[], options?: WalkOptions): void;
  stop(): void;
}

export interface Light extends Handle<'light', LightSpec>, Removable {}

export interface Trigger extends Handle<'trigger', TriggerSpec>, Removable {}

export type Thing = Cell | Wall | Decal | Sprite | Light | Trigger;

/** All the things of one kind, in the order of the level file and then of adding. */
export interface Things<Item, Spec> extends Iterable<Item> {
  readonly size: number;
  add(spec: Spec): Item;
  /** The first with this id. */
  get(id: string): Item | undefined;
}

export interface Cells {
  readonly width: number;
  readonly height: number;
  /** How many there are, the ground included. */
  readonly storeys: number;
  /** The cell that holds this point, by default on storey 0. Throws outside the map. */
  at(x: number, y: number, storey?: number): Cell;
  /** The same cell's fields without a handle, which is cheaper; `undefined` where there is no tile. */
  tile(x: number, y: number, storey?: number): Readonly<Tile> | undefined;
  /** The first with this id. */
  get(id: string): Cell | undefined;
}

export interface PixelOptions extends Omit<TextureSpec, 'src' | 'layers'> {
  /** Whether saves leave its pixels out. Default: true while an image over 64×64 is being set again and again. */
  live?: boolean;
}

export interface Textures {
  readonly names: string[];
  /** Adds or replaces a texture from pixels. Call it each frame for a live one. */
  set(name: string, image: Image, options?: PixelOptions): void;
  /** Adds or replaces a texture as the level file would, from colours, other textures or loaded images. */
  define(name: string, texture: Texture): void;
  /** Takes away a texture that `set` or `define` made, and returns whether there was one. It throws while anything shows it. */
  remove(name: string): boolean;
  /** Its definition, in the form of the level file. */
  spec(name: string): Readonly<TextureSpec> | undefined;
  /** A copy of the pixels of one of its frames, by default the first. Takes a colour too. */
  get(name: string, frame?: number): Image | undefined;
}

export interface LiveEnvironment {
  readonly spec: Readonly<Environment>;
  set(fields: Environment): void;
}

export interface Player {
  readonly spec: Readonly<PlayerSpec>;
  /** Its fields as the level gave them, with the place where it starts. */
  readonly origin: Readonly<PlayerSpec>;
  readonly storey: number;
  /** What it holds, keys among them. */
  readonly items: Set<string>;
  readonly onGround: boolean;
  readonly crouching: boolean;
  /** Where it is in its stride: it counts from 0 to 2, and passes a whole number at each footstep. */
  readonly paces: number;
  /** The `time` at which `playHand` was last called, or -1. */
  readonly handSince: number;
  /** Plays the frames of its `hand` once, as when a gun is fired. */
  playHand(): void;
  /** Knocks it back: adds a velocity, in units a second, that soon fades. Walls stop it as they stop a walk. */
  push(velocity: Partial<Point3>): void;
  /** Shakes the picture by up to this many degrees, fading within a second. `camera` does not change. */
  shake(degrees: number): void;
  /** Changes its speed, size and so on. Giving `x` or `y` also stands it on the floor there. */
  set(fields: Partial<PlayerSpec>): void;
}

/** An upright cylinder. `z` is the absolute height of its feet. */
export interface Body extends Point {
  /** Default: on the floor. */
  z?: number;
  /** Default 0.25. */
  radius?: number;
  /** Default 0.6. */
  height?: number;
  /** Default 0.3. */
  stepHeight?: number;
}

/** Where a body ended up. */
export interface Moved extends Point3 {
  /** The height of what it would stand on there. */
  floor: number;
  /** Whether something was in its way. */
  blocked: boolean;
}

export interface RayOptions {
  /** The absolute height that it starts at. Default: 0.5 above the floor. */
  z?: number;
  /** Its rise for each unit along the ground. Default 0. */
  slope?: number;
  /** Default: to the map's edge. */
  range?: number;
  /**
   * Which thin walls and doors stop it. `walls`, the default: all. `movement`: the solid ones.
   * `sight`: only their texels with alpha of 128 or more, and decals too.
   */
  filter?: 'walls' | 'movement' | 'sight';
  /** Whether sprites stop it, as `filter` has it for walls, or a function that says which do. Default false. */
  sprites?: boolean | ((sprite: Sprite) => unknown);
  /** A sprite to pass through, such as the one that shoots. */
  ignore?: Sprite;
}

export interface Hit {
  /** Along the ground. */
  distance: number;
  point: Point3;
  /** The cell that the thing belongs to. */
  cell: Point;
  /** The way that the surface faces: a ray going east meets a `west` face, and a floor is a `top`. */
  face: Side | 'top' | 'bottom';
  surface: 'block' | 'floor' | 'ceiling' | 'upper' | 'wall' | 'door' | 'decal' | 'sprite' | 'player';
  /** A unit vector, straight out of the surface. */
  normal: Point3;
  /** From 0 to 1 across the cell or the sprite: from the left as the ray sees it, or from the west on a floor or ceiling. */
  u: number;
  /** Units above the floor of the thing's cell. On a floor or ceiling, from 0 to 1 from the cell's north edge. */
  v: number;
  /** Only a flying sprite can hit the `player`, and this is then the cell that the player is in. */
  thing: Cell | Wall | Decal | Sprite;
}

/** An end of a path: on the floor at or below the height `z`, or on a `storey`. By default it is on storey 0. */
export interface PathPoint extends Point {
  z?: number;
  storey?: number;
}

export interface PathOptions extends Pick<Body, 'radius' | 'height' | 'stepHeight'> {
  /** Which shut doors a path may lead through. Default `unlocked`. */
  doors?: 'none' | 'unlocked' | 'all';
}

export interface LightLevel {
  /** 1 is full light. Smooth light goes up to 2. */
  r: number;
  g: number;
  b: number;
  brightness: number;
}

export interface ThingEvent<Subject extends Thing = Thing> {
  thing: Subject;
  id: string | undefined;
  data: Data;
}

export interface WorldEvents {
  load: { level: LoadedLevel };
  restore: Record<string, never>;
  /** The code of some features has arrived. */
  features: Record<string, never>;
  /** The player used something. It comes before whatever that causes. */
  use: ThingEvent;
  /** What `use` would act on has changed. */
  target: { target: Hit | null };
  door: ThingEvent<Cell | Wall> & {
    state: 'opening' | 'open' | 'closing' | 'closed' | 'locked' | 'unlocked';
  };
  /** A door or switch refused the player, who lacks `key`, if there is one. */
  refused: ThingEvent & { key: string | undefined };
  switch: ThingEvent & { on: boolean };
  /** `tile` is the block's, which is in no cell while it moves. */
  push: ThingEvent<Cell> & { state: 'moving' | 'stopped'; tile: Readonly<Tile> };
  /** A lift has started, or has stopped: at its end, or to wait for a body in its way. */
  lift: ThingEvent<Cell> & { state: 'moving' | 'stopped' };
  terminal: ThingEvent;
  /** `actor` is the sprite that set it off, if the player did not. */
  enter: ThingEvent<Trigger> & { actor?: Sprite };
  leave: ThingEvent<Trigger> & { actor?: Sprite };
  pickup: ThingEvent<Sprite> & { item: string };
  teleport: { from: Point; to: Point };
  /** A sprite came to the end of its path. */
  arrive: ThingEvent<Sprite>;
  /** A walking sprite has come no nearer for a second. It keeps trying, and says so each second. */
  stuck: ThingEvent<Sprite>;
  /** A flying sprite has met something, and has lost the `velocity` that it had. */
  collide: ThingEvent<Sprite> & { hit: Hit; velocity: Point3 };
  /** The player has taken a step. `cell` is the one under foot, if that is on the map. */
  footstep: { cell: Cell | undefined };
  /** The player has come down from a jump or a fall, at `speed` units a second. */
  land: { cell: Cell | undefined; speed: number };
  /** A `travel` action asks for another level. `mount` and `createJourney` carry it out. */
  travel: { level: string; start?: string };
  /** A `say` action asks for a line of text to be shown. */
  say: { text: string };
  /** A `link` action asks for a web page to be opened. */
  link: { url: string };
  /** A sprite or a decal has played `texture` to its end. One that loops with no `next` never ends. */
  animationend: ThingEvent<Sprite | Decal> & { texture: string };
  /** One fixed step has passed: the place for a game's own rules. */
  step: { seconds: number };
}

/** Plain JSON. All but `version` is the engine's own business. */
export interface Save {
  version: number;
  [part: string]: unknown;
}

/** Something in a save that the level, as it is now, has no place for. */
export interface Dropped {
  kind: Thing['kind'] | 'texture' | 'environment' | 'player';
  /** Which one: a texture's name, or a thing's id or place. */
  key: string;
  reason: string;
}

export interface Restored {
  /** Empty when everything came back. */
  dropped: Dropped[];
}

/** The world's side of an engine. */
export interface WorldApi {
  /** The player's eye. Assign to it freely. */
  camera: Camera;
  /**
   * What the view's width is multiplied by to suit the screen's shape. Assigning it changes `camera.fov`,
   * and `load` and `restore` allow for it. Default 1; `mount` sets it.
   */
  lens: number;
  /** Seconds of updates since the level was loaded. Lights and animations follow it. */
  readonly time: number;
  /** JSON of your own about this level, to change in place. Saves keep it. Read it again after a load or a restore. */
  readonly memo: Record<string, Data>;
  /** Asked in each step in which the player touches a pickup. False leaves the pickup where it is. */
  canPickUp: ((pickup: WorldEvents['pickup']) => boolean) | undefined;
  readonly player: Player;
  readonly cells: Cells;
  readonly walls: Things<Wall, WallSpec>;
  readonly decals: Things<Decal, DecalSpec>;
  readonly sprites: Things<Sprite, SpriteSpec>;
  /** A light that is attached needs no `x` and `y`. */
  readonly lights: Things<Light, LightSpec | (Partial<LightSpec> & { attach: string })>;
  readonly triggers: Things<Trigger, TriggerSpec>;
  readonly textures: Textures;
  readonly environment: LiveEnvironment;
  /** What `use` would act on now. */
  readonly target: Hit | null;

  /** Everything with this id, of any kind. */
  find(id: string): Thing[];
  /** The door of the first cell or wall with this id. */
  door(id: string): Door | undefined;
  /** Lets time pass, in fixed steps. */
  update(seconds: number, input?: Input): void;
  /** Uses a thing as the player would. Default: the target. False when there is nothing to use. */
  use(thing?: Thing): boolean;
  /** Carries out actions as a switch or trigger would. */
  run(...actions: Action[]): void;

  /** The first thing along a ray. */
  castRay(x: number, y: number, angle: number, options?: RayOptions): Hit | null;
  /** Whether nothing hides one point from the other. `z` is absolute; default 0.5 above the floor, or a sprite's own eye. */
  canSee(from: PathPoint, to: PathPoint): boolean;
  lightAt(x: number, y: number, z?: number): LightLevel;
  /** The height of the highest floor or block's top at or below `z`. Without `z`, that of storey 0. */
  floorAt(x: number, y: number, z?: number): number;
  /** Where a body of the game's own would end up. It changes nothing. */
  move(body: Body, dx: number, dy: number): Moved;
  /** The points to walk through after `from`, ending at `to`; null when there is no way. */
  findPath(from: PathPoint, to: PathPoint, options?: PathOptions): Point3[] | null;
  /** A byte a cell, row by row and storey by storey: 1 where a body could walk to from any of the points. */
  reachable(from: readonly PathPoint[], options?: PathOptions): Uint8Array;

  /** All that has changed since the level was loaded. */
  save(): Save;
  /** Returns to a save of this level, or of another edit of it. A bad one throws and changes nothing. */
  restore(save: Save): Restored;
}

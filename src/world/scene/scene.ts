import { BodyField, SceneField } from '../../kernel/abi';
import type { Kernel } from '../../kernel/kernel';
import { mapSize } from '../../level/map';
import { ReferenceChecker } from '../../level/references';
import type { Image, Level } from '../../level/types';
import type { Camera, Cell, Decal, Sprite, Wall } from '../api';
import { STEPS_A_SECOND } from '../clock';
import type { EventQueue } from '../events';
import { Roster } from '../roster';
import { actorRoster } from '../rules/actor';
import type { LiveDoor } from '../rules/door';
import { PathFinder } from '../rules/paths';
import { LivePlayer } from '../rules/player';
import { PushWalls } from '../rules/push-walls';
import { Rays } from '../rules/rays';
import { Triggers } from '../rules/triggers';
import { Grid } from './cells';
import { SceneEnvironment } from './environment';
import { Lights } from './lights';
import { Sprites } from './sprites';
import { TextureStore } from './textures';
import { Decals, Walls } from './walls';

/** One level, live in a kernel instance of its own. */
export class Scene {
  readonly address: number;
  readonly width: number;
  readonly height: number;
  /** What the numbers on panels and sprites stand for. */
  readonly owners = new Map<number, Cell | Wall | Decal | Sprite>();
  /** Doors in motion or waiting to close. */
  readonly doors = new Roster<LiveDoor>((door) => door.step());
  /** Sprites that are walking or falling. */
  readonly actors = actorRoster(this);
  readonly textures: TextureStore;
  readonly environment: SceneEnvironment;
  readonly rays: Rays;
  /** The record in which any body is moved. */
  readonly bodyRecord: number;
  readonly paths: PathFinder;
  readonly pushWalls: PushWalls;
  readonly cells: Grid;
  readonly walls: Walls;
  readonly decals: Decals;
  readonly sprites: Sprites;
  readonly lights: Lights;
  readonly triggers: Triggers;
  readonly player: LivePlayer;
  /** Of the level, once a save has needed it. */
  fingerprint: string | undefined;
  private stepCount = 0;
  private highestSurface = -Infinity;
  private highestGround = -Infinity;
  private tallestSprite = 0;

  constructor(
    readonly kernel: Kernel,
    readonly events: EventQueue,
    readonly camera: Camera,
    readonly level: Level,
    options: { images: Record<string, Image>; file: string; mipmaps: boolean },
  ) {
    ({ width: this.width, height: this.height } = mapSize(level.map));
    this.address = kernel.allocate(SceneField.Bytes);
    kernel.setInts(this.address + SceneField.Width, [this.width, this.height]);
    this.textures = new TextureStore(this, options.mipmaps);
    this.textures.apply(
      this.textures.plan({ specs: level.textures ?? {}, images: options.images }, options.file, 'level'),
    );
    this.environment = new SceneEnvironment(this);
    this.rays = new Rays(this);
    this.bodyRecord = kernel.allocate(BodyField.Bytes);
    this.paths = new PathFinder(this);
    this.pushWalls = new PushWalls(this);
    this.walls = new Walls(this, level.walls);
    this.decals = new Decals(this, level.decals);
    this.sprites = new Sprites(this, level.sprites);
    this.lights = new Lights(this, level.lights);
    this.triggers = new Triggers(this, level.triggers);
    this.cells = new Grid(this);
    this.cells.start();
    for (const list of this.lists) list.start();
    this.player = new LivePlayer(this);
  }

  get lists(): [Walls, Decals, Sprites, Lights, Triggers] {
    return [this.walls, this.decals, this.sprites, this.lights, this.triggers];
  }

  get steps(): number {
    return this.stepCount;
  }

  set steps(count: number) {
    this.stepCount = count;
    this.kernel.setFloat(this.address + SceneField.Time, this.time);
  }

  get time(): number {
    return this.stepCount / STEPS_A_SECOND;
  }

  /** For the references of a spec that a game hands in. */
  checker(): ReferenceChecker {
    return new ReferenceChecker(this.textures.specs, this, 32);
  }

  /** Brings up to date all that waits until something looks at it. */
  settle(): void {
    this.textures.sweepColors();
    this.textures.animate();
    this.lights.settle();
  }

  /** Everything that may name a texture. */
  texturedSpecs(): object[] {
    const things = [...this.walls, ...this.decals, ...this.sprites, this.environment].map(
      (thing) => thing.spec,
    );
    return [...things, ...this.cells.tiles.specs, ...this.pushWalls.save().map((slide) => slide.tile)];
  }

  texturesReshaped(): void {
    for (const sprite of this.sprites) sprite.sync();
    this.lights.disturbAll();
  }

  /** Raises one of the bounds on how far things reach, if need be. */
  widen(bound: SceneField, reach: number): void {
    this.kernel.setFloat(this.address + bound, Math.max(this.kernel.float(this.address + bound), reach));
  }

  /** Records how high things go, which lets rays into the sky end early. It never comes down again. */
  reachUp(surface: number, ground = -Infinity, sprite = 0): void {
    this.highestSurface = Math.max(this.highestSurface, surface);
    this.highestGround = Math.max(this.highestGround, ground);
    this.tallestSprite = Math.max(this.tallestSprite, sprite);
    this.widen(SceneField.Tallest, Math.max(this.highestSurface, this.highestGround + this.tallestSprite));
  }
}

// All that a level is at one moment, live in a kernel instance of its own. It knows nothing of the rules.
import type { Kernel } from '../../kernel/kernel';
import { resolveEnvironment } from '../../level/resolve';
import { environmentSchema, triggerSchema } from '../../level/schema';
import type { Environment, Image, Kind, Level, Place, Point, WallSpec } from '../../level/types';
import { patched } from '../../level/validate';
import type { Camera, LiveEnvironment } from '../api';
import { byOwner } from '../collections';
import { frozen } from '../json';
import type { LiveCell } from './cell';
import { Grid } from './grid';
import { LiveLight } from './light';
import { ListedThing, ThingList } from './list';
import { LiveSprite, SpriteList } from './sprite';
import { type DecalCarrier, Stage } from './stage';
import { TextureStore } from './textures';
import { guardFields } from './thing';
import { LiveDecal, LiveWall } from './walls';

export class LiveTrigger extends ListedThing<'trigger'> {
  static {
    guardFields(this, triggerSchema);
  }
}

export type AnyThing = LiveCell | LiveWall | LiveDecal | LiveSprite | LiveLight | LiveTrigger;

export interface LoadSettings {
  images: Record<string, Image>;
  /** Names the level in errors. */
  file: string;
  /** The format that it was imported from. */
  format: string;
  mipmaps: boolean;
}

export class State extends Stage<AnyThing> {
  readonly lists = {
    wall: new ThingList(this, 'wall', LiveWall),
    decal: new ThingList(this, 'decal', LiveDecal),
    sprite: new SpriteList(this, 'sprite', LiveSprite),
    light: new ThingList(this, 'light', LiveLight),
    trigger: new ThingList(this, 'trigger', LiveTrigger),
  } satisfies Record<Kind, object>;
  readonly textures = new TextureStore(this, (names) => this.followTextures(names));
  memo: Record<string, unknown> = {};
  readonly format: string;
  readonly cells: Grid;
  /** While this is set the world is not whole, and bodies are left where they are. */
  isRestoring = false;
  readonly environment: LiveEnvironment & { spec: Environment; origin: Environment };

  constructor(kernel: Kernel, level: Level, camera: Camera, { images, file, format, mipmaps }: LoadSettings) {
    super(kernel, level, camera, mipmaps);
    this.format = format;
    this.textures.apply(this.textures.prepare({ specs: level.textures ?? {}, images }, file, 'level'));
    const given = Object.entries(level).filter(([name]) => name in environmentSchema.entries);
    const origin = frozen(patched<Environment>(environmentSchema, {}, Object.fromEntries(given), file));
    this.environment = {
      origin,
      spec: origin,
      set: (fields) =>
        this.setEnvironment(
          this.checked('environment', environmentSchema, this.environment.spec, fields, 'environment.set'),
        ),
    };
    this.scene.setEnvironment(resolveEnvironment(origin));
    this.cells = new Grid(this, (cell, change) => this.moveWith(cell, change));
  }

  /** Brings in the level's things. The rules must be listening by now. */
  start(): void {
    this.cells.start();
    for (const list of Object.values(this.lists)) list.start();
    this.touched.clear();
  }

  /** Everything with this id, by kind and then in order. */
  find(id: string): AnyThing[] {
    this.cells.openId(id);
    return [...this.ids.get(id)].sort(byOwner);
  }

  setEnvironment(spec: Environment): void {
    const isRelit = spec.ambient !== this.environment.spec.ambient;
    this.scene.setEnvironment(resolveEnvironment((this.environment.spec = frozen(spec))));
    if (isRelit) this.cells.table.relight();
  }

  /** The shown sprites in the cells up to a whole number of `cells` from a point's, in no set order. */
  spritesAround(point: Point, cells: number): LiveSprite[] {
    const found: LiveSprite[] = [];
    this.spriteTable.visitAround(point, cells, (owner) => found.push(this.owners.get(owner) as LiveSprite));
    return found;
  }

  decalsIn({ x, y, storey = 0 }: Place): LiveDecal[] {
    const things = [...this.placed.get(this.indexOf({ x, y }))];
    return things.filter((thing): thing is LiveDecal => thing.kind === 'decal' && thing.storey === storey);
  }

  /** Has something take a cell's decals along as it moves, or gives them back to the cell. */
  carry(place: Place, carrier: DecalCarrier | undefined, wall?: WallSpec): void {
    const key = this.carrierKey(place, wall);
    if (carrier) this.carriers.set(key, carrier);
    else this.carriers.delete(key);
    for (const decal of this.decalsIn(place)) decal.refresh();
  }

  /** Brings the light up to date. That waits until something looks at it. */
  shine(): void {
    if (this.litAt === this.steps) return;
    this.litAt = this.steps;
    this.lists.light.live.forEach(shineOne);
  }

  /** Makes a change to a cell's solids, and keeps bodies out of them. A rule takes its place. */
  reshape(_cell: LiveCell, change: () => void): void {
    change();
  }

  /** Props, thin walls and decals keep their height above a floor that moves. In a restore, actors do too. */
  private moveWith(cell: LiveCell, change: () => void): void {
    const sprites = this.spritesAround(cell, 0).filter(
      ({ isActor, isFlying }) => this.isRestoring || !(isActor || isFlying),
    );
    for (const sprite of sprites) sprite.current();
    if (this.isRestoring) change();
    else this.reshape(cell, change);
    // Lights keep their height above it too.
    this.litAt = -1;
    for (const sprite of sprites) sprite.stand();
    for (const thing of this.placed.get(this.indexOf({ x: cell.x, y: cell.y }))) thing.refresh();
  }

  private followTextures(names: Set<string>): void {
    for (const sprite of this.lists.sprite) {
      if (!names.has(sprite.shown)) continue;
      sprite.current();
      sprite.restyle();
      this.changed(sprite);
    }
    this.scene.relight();
  }
}

function shineOne(light: LiveLight): void {
  light.shine();
}

import { BodyRecord } from '../kernel/bodies';
import type { Kernel } from '../kernel/kernel';
import { lightAt } from '../kernel/lights';
import { DEFAULT_FOV, scaleFov } from '../level/angles';
import { TilecastError } from '../level/errors';
import { actions as actionsSchema } from '../level/fields/actions';
import { heightAt, solidBelow } from '../level/layout';
import { parseLevel } from '../level/parse';
import { KIND_NAMES } from '../level/schema';
import { heightOf } from '../level/solids';
import type { Action, Level, LoadedLevel, Named, Point } from '../level/types';
import { validate } from '../level/validate';
import type * as Api from './api';
import { checkCamera, checkNumber, checkPoint, present, shapeBody, wrong } from './arguments';
import { EventQueue } from './events';
import { withOwnData } from './json';
import { doorOf } from './rules/doors';
import { type AutomaticFeature, type Extension, Rules } from './rules/rules';
import type { Context } from './rules/rule';
import { Simulation } from './simulation';
import { type AnyThing, State } from './state/state';

const NO_INPUT: Api.Input = {};

/** A level that is being played. */
interface Live {
  state: State;
  rules: Rules;
  simulation: Simulation;
  /** The record in which a game's own bodies are moved. */
  body: BodyRecord;
}

/** The public face of the current level. api.ts documents each member. */
export abstract class World implements Api.WorldApi {
  level: LoadedLevel | undefined;
  canPickUp: Api.WorldApi['canPickUp'];
  protected readonly events = new EventQueue();
  protected live: Live | undefined;
  private isDestroyed = false;
  private readonly eye: Api.Camera = { x: 0.5, y: 0.5, z: 0.5, angle: 0, pitch: 0, fov: DEFAULT_FOV };
  private lensFactor = 1;

  get camera(): Api.Camera {
    return this.eye;
  }

  /** The state and the game hold the one object, so it stays. */
  set camera(fields: Api.Camera) {
    Object.assign(this.eye, fields);
  }

  get lens(): number {
    return this.lensFactor;
  }

  set lens(factor: number) {
    this.eye.fov = scaleFov(this.eye.fov, checkNumber(factor, 'lens', 0.1, 10) / this.lensFactor);
    this.lensFactor = factor;
  }

  get time(): number {
    return this.live?.state.time ?? 0;
  }

  get memo(): Api.WorldApi['memo'] {
    return this.state.memo;
  }

  get player(): Api.Player {
    return this.rules.player;
  }

  get cells(): Api.Cells {
    return this.state.cells;
  }

  get walls(): Api.WorldApi['walls'] {
    return this.state.lists.wall;
  }

  get decals(): Api.WorldApi['decals'] {
    return this.state.lists.decal;
  }

  get sprites(): Api.WorldApi['sprites'] {
    return this.state.lists.sprite;
  }

  get lights(): Api.WorldApi['lights'] {
    return this.state.lists.light;
  }

  get triggers(): Api.WorldApi['triggers'] {
    return this.state.lists.trigger;
  }

  get textures(): Api.Textures {
    return this.state.textures;
  }

  get environment(): Api.LiveEnvironment {
    return this.state.environment;
  }

  get target(): Api.Hit | null {
    checkCamera(this.camera);
    const { targeting } = this.rules;
    targeting.find();
    return targeting.hit();
  }

  find(id: string): Api.Thing[] {
    return this.state.find(id);
  }

  door(id: string): Api.Door | undefined {
    return this.state.find(id).map(doorOf).find(Boolean);
  }

  update(seconds: number, input = NO_INPUT): void {
    this.current().simulation.update(seconds, input);
  }

  use(given?: Api.Thing): boolean {
    const { state, rules } = this.current();
    checkCamera(this.camera);
    const thing = given === undefined ? rules.targeting.find() : (given as AnyThing);
    if (thing === undefined) return false;
    if (thing?.stage !== state) throw wrong('use', 'a thing of this level, such as find(id) gives', given);
    if (thing.removed) return false;
    rules.using.useNow(thing);
    return true;
  }

  run(...actions: Action[]): void {
    const checked = validate(actionsSchema, actions, 'run');
    this.state.checkReferences('actions', checked, 'run');
    checkCamera(this.camera);
    this.events.hold(() => this.rules.actions.run(checked));
  }

  castRay(x: number, y: number, angle: number, options?: Api.RayOptions): Api.Hit | null {
    return this.rules.rays.cast(x, y, angle, options);
  }

  canSee(from: Point, to: Point): boolean {
    return this.rules.rays.canSee(from, to);
  }

  lightAt(x: number, y: number, z?: number): Api.LightLevel {
    const { state } = this;
    checkPlace(x, y, z, 'lightAt');
    state.shine();
    const [r, g, b] = lightAt(state.scene, x, y, z ?? heightAt(state.layout, { x, y }, 'ground'));
    return { r, g, b, brightness: (3 * r + 6 * g + b) / 10 };
  }

  floorAt(x: number, y: number, z?: number): number {
    const { layout } = this.state;
    const point = checkPlace(x, y, z, 'floorAt');
    const solid = z === undefined ? undefined : solidBelow(layout, point, z);
    return solid ? heightOf(solid.top, point) : heightAt(layout, point, 'surface');
  }

  move(given: Api.Body, dx: number, dy: number): Api.Moved {
    const { body, rules } = this.current();
    const { x, y } = checkPoint(given, 'move: body');
    shapeBody(body, given);
    body.x = x;
    body.y = y;
    body.z = given.z === undefined ? -Infinity : checkNumber(given.z, 'move: z');
    body.dx = checkNumber(dx, 'move: dx');
    body.dy = checkNumber(dy, 'move: dy');
    body.rise = 0;
    // A body that starts where the player stands is taken to be the player's own.
    body.isPlayer = Math.hypot(x - this.camera.x, y - this.camera.y) < rules.player.takePlace().radius;
    const blocked = body.move();
    return { x: body.x, y: body.y, z: body.z, floor: body.floor, blocked };
  }

  findPath(from: Api.PathPoint, to: Api.PathPoint, options?: Api.PathOptions): Api.Point3[] | null {
    return present(this.rules.paths, 'findPath', 'actors').find(from, to, options);
  }

  reachable(from: readonly Api.PathPoint[], options?: Api.PathOptions): Uint8Array {
    return present(this.rules.paths, 'reachable', 'actors').reachable(from, options);
  }

  save(): Api.Save {
    checkCamera(this.camera);
    return present(this.rules.saves, 'save', 'saves').save(this.lens);
  }

  restore(save: Api.Save): Api.Restored {
    const { rules, simulation } = this.current();
    const apply = present(rules.saves, 'restore', 'saves').prepareRestore(save, this.lens);
    simulation.interrupt();
    const restored = apply();
    this.events.raise('restore', {});
    return restored;
  }

  on<Type extends keyof Api.WorldEvents>(
    type: Type,
    listener: (event: Api.WorldEvents[Type]) => void,
  ): () => void {
    this.checkAlive();
    return this.events.on(type, listener);
  }

  destroy(): void {
    this.endLevel();
    this.events.dropListeners();
    this.live = this.level = undefined;
    this.isDestroyed = true;
  }

  protected get state(): State {
    return this.current().state;
  }

  protected get rules(): Rules {
    return this.current().rules;
  }

  /** Builds the level in a kernel of its own, so that the old one is untouched until the new one is whole. */
  protected start(
    loaded: LoadedLevel,
    newKernel: () => Kernel,
    extensions: Extension[],
    mipmaps: boolean,
  ): void {
    const { file = 'level', format = 'tilecast' } = loaded?.source ?? {};
    const level = detached(parseLevel(loaded, file));
    const state = new State(newKernel(), level, this.camera, {
      images: loaded.images ?? {},
      file,
      format,
      mipmaps,
    });
    const context: Context = { state, events: this.events, hooks: this };
    const rules = new Rules(context, (feature) => this.askFor(feature));
    for (const extend of extensions) extend(rules);
    state.start();
    const simulation = new Simulation(context, rules);
    const live: Live = { state, rules, simulation, body: new BodyRecord(state.scene) };
    this.endLevel();
    this.live = live;
    this.level = loaded;
    rules.player.set(rules.player.origin);
    this.eye.fov = scaleFov(this.eye.fov, this.lens);
  }

  /** Starts to fetch a feature, unless the engine has it. */
  protected abstract askFor(feature: AutomaticFeature): void;

  protected checkAlive(): void {
    if (this.isDestroyed) throw new TilecastError('state', 'This engine has been destroyed.');
  }

  private endLevel(): void {
    if (!this.live) return;
    this.live.simulation.interrupt();
    this.live.state.isOver = true;
  }

  private current(): Live {
    if (this.live) return this.live;
    this.checkAlive();
    throw new TilecastError('state', 'There is no level yet. Call engine.load(await loadLevel(…)) first.');
  }
}

function checkPlace(x: number, y: number, z: number | undefined, subject: string): Point {
  if (z !== undefined) checkNumber(z, `${subject}: z`, -Infinity, Infinity);
  return { x: checkNumber(x, `${subject}: x`), y: checkNumber(y, `${subject}: y`) };
}

/** A parsed level still shares rows that are lists, and `data`, with its caller, who may go on changing them. */
function detached(level: Level): Level {
  const { legend } = level;
  for (const key of Object.keys(legend)) legend[key] = withOwnData(legend[key]);
  const map = level.map.map((row) => row.slice());
  const storeys = level.storeys?.map((storey) => ({ ...storey, map: storey.map.map((row) => row.slice()) }));
  const copy = { ...level, map, storeys };
  for (const list of ['cell', ...KIND_NAMES] as const)
    copy[`${list}s`] = level[`${list}s`]?.map(withOwnData<Named>) as never;
  return copy;
}

import { TileField } from '../kernel/abi';
import type { Kernel } from '../kernel/kernel';
import { DEFAULT_FOV, widen } from '../level/angles';
import { TilecastError } from '../level/errors';
import { parseLevel } from '../level/parse';
import { actions as actionsSchema } from '../level/fields/actions';
import type { Action, LoadedLevel, Point } from '../level/types';
import { validate } from '../level/validate';
import type * as Api from './api';
import { checkCamera, checkNumber, checkPoint, wrong } from './arguments';
import { EventQueue } from './events';
import { detached } from './json';
import { doorOf, findThings, runActions } from './rules/actions';
import { Mover } from './rules/mover';
import { Simulation } from './rules/simulation';
import { prepareRestore } from './saves/restore';
import { save } from './saves/save';
import { Scene } from './scene/scene';

const NO_INPUT: Api.Input = {};

/** The public face of the current level. api.ts documents each member. */
export class World implements Api.WorldApi {
  level: LoadedLevel | undefined;
  protected readonly events = new EventQueue();
  protected live: { scene: Scene; simulation: Simulation } | undefined;
  protected isDestroyed = false;
  private readonly eye: Api.Camera = { x: 0.5, y: 0.5, z: 0.5, angle: 0, pitch: 0, fov: DEFAULT_FOV };
  private lensFactor = 1;

  get camera(): Api.Camera {
    return this.eye;
  }

  /** The scene and the game hold the one object, so it stays. */
  set camera(fields: Api.Camera) {
    Object.assign(this.eye, fields);
  }

  get lens(): number {
    return this.lensFactor;
  }

  set lens(factor: number) {
    this.eye.fov = widen(this.eye.fov, checkNumber(factor, 'lens', 0.1, 10) / this.lensFactor);
    this.lensFactor = factor;
  }

  get time(): number {
    return this.live?.scene.time ?? 0;
  }

  get player(): Api.Player {
    return this.scene.player;
  }

  get cells(): Api.Cells {
    return this.scene.cells;
  }

  get walls(): Api.WorldApi['walls'] {
    return this.scene.walls;
  }

  get decals(): Api.WorldApi['decals'] {
    return this.scene.decals;
  }

  get sprites(): Api.WorldApi['sprites'] {
    return this.scene.sprites;
  }

  get lights(): Api.WorldApi['lights'] {
    return this.scene.lights;
  }

  get triggers(): Api.WorldApi['triggers'] {
    return this.scene.triggers;
  }

  get textures(): Api.Textures {
    return this.scene.textures;
  }

  get environment(): Api.LiveEnvironment {
    return this.scene.environment;
  }

  get target(): Api.Hit | null {
    checkCamera(this.camera);
    const { targeting } = this.current().simulation;
    targeting.find();
    return targeting.hit();
  }

  find(id: string): Api.Thing[] {
    return findThings(this.scene, id);
  }

  door(id: string): Api.Door | undefined {
    return this.find(id).map(doorOf).find(Boolean);
  }

  update(seconds: number, input = NO_INPUT): void {
    this.current().simulation.update(seconds, input);
  }

  use(thing?: Api.Thing): boolean {
    const { scene, simulation } = this.current();
    checkCamera(this.camera);
    if (thing === undefined) return simulation.use(simulation.targeting.find());
    const live = thing as { scene?: Scene; removed?: boolean } | null;
    if (live?.scene !== scene) throw wrong('use', 'a thing of this level, such as find(id) gives', thing);
    return !live.removed && simulation.use(thing);
  }

  run(...actions: Action[]): void {
    const checked = validate(actionsSchema, actions, 'run');
    checkCamera(this.camera);
    this.events.hold(() => runActions(this.scene, checked));
  }

  castRay(x: number, y: number, angle: number, options?: Api.RayOptions): Api.Hit | null {
    return this.scene.rays.cast(x, y, angle, options);
  }

  canSee(from: Point, to: Point): boolean {
    return this.scene.rays.canSee(from, to);
  }

  lightAt(x: number, y: number): Api.LightLevel {
    return this.scene.lights.levelAt(checkNumber(x, 'lightAt: x'), checkNumber(y, 'lightAt: y'));
  }

  floorAt(x: number, y: number): number {
    return this.scene.cells.heightAt(
      checkNumber(x, 'floorAt: x'),
      checkNumber(y, 'floorAt: y'),
      TileField.FloorZ,
    );
  }

  move(body: Api.Body, dx: number, dy: number): Api.Moved {
    const { scene } = this;
    const { x, y } = checkPoint(body, 'move: body');
    const mover = Object.assign(new Mover(scene).shape(body), { x, y });
    if (body.z !== undefined) mover.z = checkNumber(body.z, 'move: z');
    mover.dx = checkNumber(dx, 'move: dx');
    mover.dy = checkNumber(dy, 'move: dy');
    // A body that starts where the player stands is taken to be the player's own.
    const { self, radius } = scene.player.takePlace();
    if (Math.hypot(x - this.camera.x, y - this.camera.y) < radius) mover.self = self;
    const blocked = mover.move();
    return { x: mover.x, y: mover.y, z: mover.z, floor: mover.floor, blocked };
  }

  findPath(from: Point, to: Point, options?: Api.PathOptions): Point[] | null {
    return this.scene.paths.find(from, to, options);
  }

  reachable(from: readonly Point[], options?: Api.PathOptions): Uint8Array {
    return this.scene.paths.reachable(from, options);
  }

  save(): Api.Save {
    checkCamera(this.camera);
    return save(this.scene, this.lens);
  }

  restore(saved: Api.Save): void {
    const apply = prepareRestore(this.scene, saved, this.lens);
    this.current().simulation.interrupt();
    apply();
    this.events.raise('restore', {});
  }

  on<Type extends keyof Api.WorldEvents>(
    type: Type,
    listener: (event: Api.WorldEvents[Type]) => void,
  ): () => void {
    this.checkAlive();
    return this.events.on(type, listener);
  }

  destroy(): void {
    this.live?.simulation.interrupt();
    this.events.dropListeners();
    this.live = this.level = undefined;
    this.isDestroyed = true;
  }

  protected get scene(): Scene {
    return this.current().scene;
  }

  /** Builds the level in a kernel of its own, so that the old one is untouched until the new one is whole. */
  protected start(loaded: LoadedLevel, newKernel: () => Kernel, mipmaps: boolean): void {
    const file = loaded?.source?.file ?? 'level';
    const level = detached(parseLevel(loaded, file));
    const scene = new Scene(newKernel(), this.events, this.camera, level, {
      images: loaded.images ?? {},
      file,
      mipmaps,
    });
    this.live?.simulation.interrupt();
    this.live = { scene, simulation: new Simulation(scene) };
    this.level = loaded;
    scene.player.start();
    this.eye.fov = widen(this.eye.fov, this.lens);
  }

  protected checkAlive(): void {
    if (this.isDestroyed) throw new TilecastError('state', 'This engine has been destroyed.');
  }

  private current(): { scene: Scene; simulation: Simulation } {
    if (this.live) return this.live;
    this.checkAlive();
    throw new TilecastError('state', 'There is no level yet. Call engine.load(await loadLevel(…)) first.');
  }
}

// The root record of a level in linear memory, and the addresses of its cells.
import { packLight } from '../level/color';
import type { ResolvedEnvironment } from '../level/resolve';
import type { Place, Size } from '../level/types';
import { CELL_ID, CellField, SceneField, STOREY_SHIFT } from './abi';
import type { Kernel } from './kernel';
import { TextureTable, TextureUses } from './textures';

export class Scene {
  readonly address: number;
  readonly width: number;
  readonly height: number;
  readonly textures: TextureTable;
  environment!: ResolvedEnvironment;
  private readonly origin: number;
  private readonly sky: TextureUses;
  private isAnimated = false;

  constructor(
    readonly kernel: Kernel,
    { width, height }: Size,
    hasMipmaps: boolean,
  ) {
    this.width = width;
    this.height = height;
    this.address = kernel.allocate(SceneField.Bytes);
    const row = (width + 2) * CellField.Bytes;
    this.origin = kernel.allocate(row * (height + 2)) + row + CellField.Bytes;
    this.textures = new TextureTable(kernel, hasMipmaps);
    this.sky = new TextureUses(this.textures);
    kernel.setInt(this.address + SceneField.Width, width);
    kernel.setInt(this.address + SceneField.Height, height);
    kernel.setInt(this.address + SceneField.Cells, this.origin);
  }

  setEnvironment(environment: ResolvedEnvironment): void {
    const { kernel, address } = this;
    const { sky, fog, drawDistance, faceShade } = environment;
    this.environment = environment;
    this.writeEffects();
    kernel.setInt(address + SceneField.FaceShade, Math.round(256 * faceShade));
    this.sky.release();
    kernel.setInt(address + SceneField.Sky, this.sky.take(sky.texture).address);
    kernel.setFloat(address + SceneField.SkyRepeat, sky.repeat);
    kernel.setFloat(address + SceneField.SkyHorizon, sky.horizon);
    kernel.setFloat(address + SceneField.DrawDistance, drawDistance);
    kernel.setFloat(address + SceneField.FogNear, fog?.near ?? 0);
    kernel.setFloat(address + SceneField.FogRate, fog ? 1 / (fog.far - fog.near) : 0);
    kernel.setInt(address + SceneField.FogColor, packLight(fog?.color ?? 0));
  }

  writeEffects(): void {
    const { kernel, address } = this;
    const isSmooth = +(this.environment.lighting === 'smooth' && kernel.askFor('smoothLight', this));
    if (isSmooth !== kernel.int(address + SceneField.IsSmooth)) this.relight();
    kernel.setInt(address + SceneField.IsSmooth, isSmooth);
  }

  /** Takes whole numbers, which V8 passes without making garbage. */
  setTime(steps: number, stepsASecond: number): void {
    this.kernel.setFloat(this.address + SceneField.Time, steps / stepsASecond);
    this.isAnimated = false;
  }

  outdateAnimations(): void {
    this.isAnimated = false;
  }

  /** Shows each animation's frame for the scene's time. Unless `again`, it does so once for each time. */
  animate(again = false): void {
    if (this.isAnimated && !again) return;
    this.isAnimated = true;
    const { animated } = this.textures;
    for (let index = 0; index < animated.length; index++)
      this.kernel.call.animate(this.address, animated[index]);
  }

  /** `x` and `y` are whole, and at most one step outside the map. */
  cellAt(x: number, y: number): number {
    return this.origin + (y * (this.width + 2) + x) * CellField.Bytes;
  }

  /** The address of the cell that holds a point, or of the ring beyond the map. */
  cellHolding(x: number, y: number): number {
    const column = Math.min(Math.max(Math.floor(x), -1), this.width);
    return this.cellAt(column, Math.min(Math.max(Math.floor(y), -1), this.height));
  }

  /** What an id from a frame or a ray stands for: a cell, or the owner of a panel or a sprite. */
  subjectOf(id: number): Required<Place> | number {
    if (!(id & CELL_ID)) return id;
    const row = this.width + 2;
    const index = id & ((1 << STOREY_SHIFT) - 1);
    // A pixel on the very edge of the map may be in the ring.
    const within = (place: number, size: number): number => Math.min(Math.max(place - 1, 0), size - 1);
    const storey = (id ^ CELL_ID) >> STOREY_SHIFT;
    return { x: within(index % row, this.width), y: within(Math.floor(index / row), this.height), storey };
  }

  /** Tells that something within `reach` of a cell has changed which may be in a body's way. Paths take its place. */
  noteObstacle(_x: number, _y: number, _reach: number): void {}

  /** Follows a change to a cell's solids or panels. */
  noteChange(x: number, y: number): void {
    this.kernel.call.disturb(this.address, x, y, x, y);
    this.noteObstacle(x, y, 0);
  }

  /** Has all light worked out afresh. */
  relight(): void {
    this.kernel.call.disturb(this.address, -1, -1, this.width, this.height);
  }

  /** Raises one of the bounds on how far things extend, if need be. */
  raiseBound(bound: SceneField, value: number): void {
    this.kernel.setFloat(this.address + bound, Math.max(this.kernel.float(this.address + bound), value));
  }

  /** Records how high things go, which lets rays into the sky end early. It never comes down again. */
  raiseTallest(height: number): void {
    this.raiseBound(SceneField.Tallest, height);
  }
}

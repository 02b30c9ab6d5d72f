// The root record of a level in linear memory, and the addresses of its cells.
import { packLight } from '../level/color';
import type { ResolvedEnvironment } from '../level/resolve';
import type { Point, Size } from '../level/types';
import { CellField, SceneField } from './abi';
import type { Kernel } from './kernel';
import { TextureTable, TextureUses } from './textures';

/** Changes that matter to light are noted by squares of 4×4 cells. */
const SQUARE_SHIFT = 2;

export class Scene {
  readonly address: number;
  readonly width: number;
  readonly height: number;
  readonly textures: TextureTable;
  environment!: ResolvedEnvironment;
  /** The squares in which a solid or a panel has changed since the lights last shone. */
  readonly changedSquares = new Set<number>();
  private readonly origin: number;
  private readonly sky: TextureUses;
  private isAnimated = false;
  private highestSurface = -Infinity;
  private highestGround = -Infinity;
  private tallestSprite = 0;

  constructor(
    readonly kernel: Kernel,
    { width, height }: Size,
    hasMipmaps: boolean,
  ) {
    this.width = width;
    this.height = height;
    this.address = kernel.allocate(SceneField.Bytes);
    this.origin = this.allocatePlane();
    this.textures = new TextureTable(kernel, hasMipmaps);
    this.sky = new TextureUses(this.textures);
    kernel.setInt(this.address + SceneField.Width, width);
    kernel.setInt(this.address + SceneField.Height, height);
    kernel.setInt(this.address + SceneField.Cells, this.origin);
  }

  setEnvironment(environment: ResolvedEnvironment): void {
    const { kernel, address } = this;
    const { sky, fog, drawDistance } = (this.environment = environment);
    this.sky.release();
    kernel.setInt(address + SceneField.Sky, this.sky.address(sky.texture));
    kernel.setFloat(address + SceneField.SkyRepeat, sky.repeat);
    kernel.setFloat(address + SceneField.SkyHorizon, sky.horizon);
    kernel.setFloat(address + SceneField.DrawDistance, drawDistance);
    kernel.setFloat(address + SceneField.FogNear, fog?.near ?? 0);
    kernel.setFloat(address + SceneField.FogRate, fog ? 1 / (fog.far - fog.near) : 0);
    kernel.setInt(address + SceneField.FogColor, packLight(fog?.color ?? 0));
  }

  /** Takes whole numbers, which V8 passes without making garbage. */
  setTime(steps: number, stepsASecond: number): void {
    this.kernel.setFloat(this.address + SceneField.Time, steps / stepsASecond);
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

  /** Takes memory for a record like a cell's for each cell, and returns the address of the one at 0, 0. */
  allocatePlane(): number {
    const row = (this.width + 2) * CellField.Bytes;
    return this.kernel.allocate(row * (this.height + 2)) + row + CellField.Bytes;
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

  /** The cell at an address, or the one beside it when that is in the ring. */
  placeOf(cell: number): Point {
    const index = (cell - this.cellAt(-1, -1)) / CellField.Bytes;
    const within = (place: number, size: number): number => Math.min(Math.max(place - 1, 0), size - 1);
    const row = this.width + 2;
    return { x: within(index % row, this.width), y: within(Math.floor(index / row), this.height) };
  }

  noteChange(x: number, y: number): void {
    this.changedSquares.add(squareKey(x >> SQUARE_SHIFT, y >> SQUARE_SHIFT));
  }

  /** Whether something may have changed within `cells` of a cell. */
  hasChangeNear(x: number, y: number, cells: number): boolean {
    for (let row = (y - cells) >> SQUARE_SHIFT; row <= (y + cells) >> SQUARE_SHIFT; row++) {
      for (let column = (x - cells) >> SQUARE_SHIFT; column <= (x + cells) >> SQUARE_SHIFT; column++) {
        if (this.changedSquares.has(squareKey(column, row))) return true;
      }
    }
    return false;
  }

  /** Raises one of the bounds on how far things extend, if need be. */
  raiseBound(bound: SceneField, value: number): void {
    this.kernel.setFloat(this.address + bound, Math.max(this.kernel.float(this.address + bound), value));
  }

  /** Records how high things go, which lets rays into the sky end early. It never comes down again. */
  raiseTallest(surface: number, ground = -Infinity, sprite = 0): void {
    this.highestSurface = Math.max(this.highestSurface, surface);
    this.highestGround = Math.max(this.highestGround, ground);
    this.tallestSprite = Math.max(this.tallestSprite, sprite);
    this.raiseBound(
      SceneField.Tallest,
      Math.max(this.highestSurface, this.highestGround + this.tallestSprite),
    );
  }
}

function squareKey(column: number, row: number): number {
  return row * 1024 + column;
}

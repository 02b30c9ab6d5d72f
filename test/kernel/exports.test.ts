// Tests the WebAssembly exports with no host in between. vite-plugin-wasm (see vitest.config.ts) makes a
// .wasm file a module like any other. Only numbers cross, so each test writes records into the kernel's
// memory at the offsets of assembly/abi, calls a function with their addresses, and reads the results.
import { describe, expect, test } from 'vitest';
import {
  CellField,
  Face,
  IMAGE_SLACK,
  ImageField,
  LightField,
  Pass,
  ProbeField,
  SceneField,
  ShareField,
  Stop,
  Surface,
  TextureField,
  TileField,
  TileFlag,
  ViewField,
} from '../../assembly/abi';
import * as scalar from '../../build/scalar.wasm';
import * as simd from '../../build/simd.wasm';
import type { KernelExports } from '../../src/kernel/exports';

/** Pixels as they lie in memory, with red in the lowest byte. */
const [SKY, FLOOR, WALL] = [0xffff0000, 0xff00ff00, 0xff0000ff];
const FULL_LIGHT = 0xffffff;

describe.for([
  ['simd.wasm', simd as unknown as KernelExports],
  ['scalar.wasm', scalar as unknown as KernelExports],
] as const)('%s', ([, kernel]) => {
  // Allocating may grow the memory and detach its views, so these take a new one each time.
  const words = (address: number, count = 1) => new Uint32Array(kernel.memory.buffer, address, count);
  const floats = (address: number, count = 1) => new Float64Array(kernel.memory.buffer, address, count);

  /** A new record, with 32-bit and 64-bit fields given by their offsets. */
  function record(bytes: number, ints: Record<number, number>, reals: Record<number, number> = {}) {
    const address = kernel.allocate(bytes);
    for (const [offset, value] of Object.entries(ints)) words(address + Number(offset))[0] = value;
    for (const [offset, value] of Object.entries(reals)) floats(address + Number(offset))[0] = value;
    return address;
  }

  function texture(color: number) {
    const image = record(ImageField.Texels + 4 + IMAGE_SLACK, {
      [ImageField.Width]: 1,
      [ImageField.Height]: 1,
      [ImageField.Texels]: color,
    });
    const repeats = { [TextureField.RepeatsX]: 1, [TextureField.RepeatsY]: 1 };
    return record(TextureField.Bytes, { [TextureField.Image]: image }, repeats);
  }

  function tile(top: number, shown: number, flags: number, light: number) {
    const address = record(
      TileField.Bytes,
      { [TileField.Floor]: shown, [TileField.Flags]: flags, [TileField.Light]: light },
      {
        [TileField.FloorZ]: top,
        [TileField.CeilingZ]: -Infinity,
        [TileField.Peak]: flags & TileFlag.Outside ? Infinity : top,
      },
    );
    words(address + TileField.Sides, 4).fill(shown);
    for (const field of [TileField.Hollow, TileField.Flats]) words(address + field)[0] = address;
    return address;
  }

  /** A map of one row under open sky: three cells of floor, a block, and floor again. */
  function lane(light = FULL_LIGHT) {
    const floor = tile(0, texture(FLOOR), 0, light);
    const row = [floor, floor, floor, tile(1, texture(WALL), TileFlag.Block, light), floor];
    const outside = tile(0, 0, TileFlag.Outside, light);
    const ring = Array(row.length + 3).fill(outside);
    const tiles = [...ring, ...row, ...ring];
    const [grid, sums] = [0, 1].map(() => kernel.allocate(tiles.length * CellField.Bytes));
    tiles.forEach((address, index) => (words(grid + index * CellField.Bytes + CellField.Tile)[0] = address));
    const origin = ring.length * CellField.Bytes;
    const scene = record(
      SceneField.Bytes,
      {
        [SceneField.Width]: row.length,
        [SceneField.Height]: 1,
        [SceneField.Cells]: grid + origin,
        [SceneField.Sums]: sums + origin,
        [SceneField.Sky]: texture(SKY),
      },
      { [SceneField.DrawDistance]: 100, [SceneField.Tallest]: 1, [SceneField.SkyRepeat]: 1 },
    );
    kernel.relight(scene, grid, tiles.length);
    return { scene, cellAt: (x: number) => grid + origin + x * CellField.Bytes };
  }

  /** Draws some columns of a 20×20 frame with a 90° view, looking east from the middle of the first cell. */
  function render(scene: number, firstColumn = 0, endColumn = 20) {
    const pixels = kernel.allocate(20 * 20 * 4);
    const view = record(
      ViewField.Bytes,
      {
        [ViewField.Columns]: 20,
        [ViewField.Rows]: 20,
        [ViewField.Pixels]: pixels,
        [ViewField.Passes]: Pass.Transpose,
      },
      {
        [ViewField.X]: 0.5,
        [ViewField.Y]: 0.5,
        [ViewField.Z]: 0.5,
        [ViewField.DirX]: 1,
        [ViewField.Focal]: 10,
        [ViewField.ColumnFocal]: 10,
        [ViewField.Horizon]: 10,
      },
    );
    const scratch = Math.ceil(kernel.allocate(kernel.scratchBytes(scene, 20, 20, 0) + 64) / 64) * 64;
    kernel.render(scene, view, scratch, firstColumn, endColumn);
    return (x: number) => Array.from({ length: 20 }, (_, y) => words(pixels + 4 * (y * 20 + x))[0]);
  }

  function probe(scene: number, dx: number, dz: number) {
    const ray = record(
      ProbeField.Bytes,
      { [ProbeField.Stops]: Stop.Walls },
      {
        [ProbeField.X]: 0.5,
        [ProbeField.Y]: 0.5,
        [ProbeField.Z]: 0.5,
        [ProbeField.Dx]: dx,
        [ProbeField.Dz]: dz,
        [ProbeField.Range]: 100,
      },
    );
    const surface = kernel.probe(scene, ray);
    const [face, cell] = [ProbeField.Side, ProbeField.Subject].map((field) => words(ray + field)[0]);
    return { surface, distance: floats(ray + ProbeField.Distance)[0], face, cell };
  }

  test('allocate gives aligned, zeroed memory, and takes back what is released', () => {
    const address = kernel.allocate(400);
    expect(address % 16).toBe(0);
    words(address, 100).fill(7);
    kernel.release(address);
    expect(kernel.allocate(400)).toBe(address);
    expect([...words(address, 100)]).toEqual(Array(100).fill(0));
  });

  test('probe gives the distance, face and cell of what a ray meets', () => {
    const { scene, cellAt } = lane();
    expect(probe(scene, 1, 0)).toEqual({
      surface: Surface.Block,
      distance: 2.5,
      face: Face.West,
      cell: cellAt(3),
    });
    expect(probe(scene, 1, -0.5)).toEqual({
      surface: Surface.Floor,
      distance: 1,
      face: Face.Top,
      cell: cellAt(1),
    });
  });

  test('probe meets nothing over a block, or at the edge of the map', () => {
    const { scene } = lane();
    expect([probe(scene, 1, 0.5).surface, probe(scene, -1, 0).surface]).toEqual([Surface.None, Surface.None]);
  });

  test('render draws a block at depth 2.5 as 10 / 2.5 rows, between sky and floor', () => {
    const expected = [...Array(8).fill(SKY), ...Array(4).fill(WALL), ...Array(8).fill(FLOOR)];
    expect(render(lane().scene)(10)).toEqual(expected);
  });

  test('render draws only the columns that it is given, as the whole frame has them', () => {
    const { scene } = lane();
    const [whole, part] = [render(scene), render(scene, 7, 13)];
    for (let x = 0; x < 20; x++) expect(part(x)).toEqual(x >= 7 && x < 13 ? whole(x) : Array(20).fill(0));
  });

  test('shine adds a light to the cells up to a block, and takes it away again', () => {
    const { scene, cellAt } = lane(0);
    const shares = kernel.allocate(9 * 9 * ShareField.Bytes);
    const light = record(
      LightField.Bytes,
      { [LightField.Wanted]: 200, [LightField.Reach]: 4, [LightField.Shares]: shares },
      { [LightField.X]: 1.5, [LightField.Y]: 0.5, [LightField.Z]: 0.5, [LightField.Radius]: 4 },
    );
    const reds = () => [0, 1, 2, 3, 4].map((x) => words(cellAt(x) + CellField.Light)[0]);
    kernel.shine(scene, light, 1);
    expect(reds()).toEqual([150, 200, 150, 100, 0]);
    words(light + LightField.Wanted)[0] = 0;
    kernel.shine(scene, light, 0);
    expect(reds()).toEqual([0, 0, 0, 0, 0]);
  });
});

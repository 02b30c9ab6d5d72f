// Tests the WebAssembly exports with no host in between. vite-plugin-wasm (see vitest.config.ts) makes a
// .wasm file a module like any other. Only numbers cross, so each test writes records into the kernel's
// memory at the offsets of assembly/abi, calls a function with their addresses, and reads the results.
import { describe, expect, test } from 'vitest';
import {
  CELL_ID,
  CellField,
  Face,
  IMAGE_SLACK,
  ImageField,
  LightField,
  ProbeField,
  SceneField,
  SolidField,
  SPARE_ROWS,
  StackField,
  StackFlag,
  Stop,
  Surface,
  TextureField,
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
      [ImageField.Above]: color,
      [ImageField.Below]: color,
      [ImageField.Texels]: color,
    });
    const repeats = { [TextureField.RepeatsX]: 1, [TextureField.RepeatsY]: 1 };
    return record(TextureField.Bytes, { [TextureField.Image]: image }, repeats);
  }

  /** One solid with no bottom, and the mark that ends the stack. */
  function stack(kind: Surface, top: number, shown: number, light: number, flags = 0) {
    const [solid, mark] = [StackField.Solids, StackField.Solids + SolidField.Bytes];
    const address = record(
      mark + SolidField.Bytes,
      {
        [StackField.Flags]: flags,
        [solid + SolidField.Kind]: kind,
        [solid + SolidField.Light]: light,
      },
      {
        [solid + SolidField.Bottom]: -Infinity,
        [solid + SolidField.Top]: top,
        [mark + SolidField.Bottom]: Infinity,
        [mark + SolidField.Top]: Infinity,
      },
    );
    words(address + solid + SolidField.Faces, 6).fill(shown);
    words(address + StackField.Hollow)[0] = address;
    return address;
  }

  /** A map of one row under open sky: three cells of floor, a block, and floor again. */
  function lane(light = FULL_LIGHT) {
    const floor = stack(Surface.Floor, 0, texture(FLOOR), light);
    const row = [floor, floor, floor, stack(Surface.Block, 1, texture(WALL), light), floor];
    const ring = Array(row.length + 3).fill(stack(Surface.Floor, 0, 0, light, StackFlag.Outside));
    const stacks = [...ring, ...row, ...ring];
    const grid = kernel.allocate(stacks.length * CellField.Bytes);
    stacks.forEach(
      (address, index) => (words(grid + index * CellField.Bytes + CellField.Stack)[0] = address),
    );
    return record(
      SceneField.Bytes,
      {
        [SceneField.Width]: row.length,
        [SceneField.Height]: 1,
        [SceneField.Cells]: grid + ring.length * CellField.Bytes,
        [SceneField.Sky]: texture(SKY),
        [SceneField.FaceShade]: 256,
      },
      { [SceneField.DrawDistance]: 100, [SceneField.Tallest]: 1, [SceneField.SkyRepeat]: 1 },
    );
  }

  const idOf = (x: number) => (CELL_ID | (8 + x)) >>> 0;

  /** The middle column of a 20×20 frame with a 90° view, looking east from the middle of the first cell. */
  function render(scene: number) {
    const [pixels, ids] = [0, 1].map(() => kernel.allocate(20 * (20 + SPARE_ROWS) * 4 + 16));
    const view = record(
      ViewField.Bytes,
      { [ViewField.Columns]: 20, [ViewField.Rows]: 20, [ViewField.Pixels]: pixels, [ViewField.Ids]: ids },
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
    kernel.render(scene, view);
    const column = (plane: number) =>
      Array.from({ length: 20 }, (_, y) => words(plane + 4 * (y * 20 + 10))[0]);
    return { pixels: column(pixels), ids: column(ids) };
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
    const scene = lane();
    expect(probe(scene, 1, 0)).toEqual({
      surface: Surface.Block,
      distance: 2.5,
      face: Face.West,
      cell: idOf(3),
    });
    expect(probe(scene, 1, -0.5)).toEqual({
      surface: Surface.Floor,
      distance: 1,
      face: Face.Top,
      cell: idOf(1),
    });
  });

  test('probe meets nothing over a block, or at the edge of the map', () => {
    const scene = lane();
    expect([probe(scene, 1, 0.5).surface, probe(scene, -1, 0).surface]).toEqual([Surface.None, Surface.None]);
  });

  test('render draws a block at depth 2.5 as 10 / 2.5 rows, between sky and floor', () => {
    const expected = [...Array(8).fill(SKY), ...Array(4).fill(WALL), ...Array(8).fill(FLOOR)];
    expect(render(lane()).pixels).toEqual(expected);
  });

  test('render gives each pixel the id of its cell, and the sky none', () => {
    const cells = [3, 3, 3, 3, 2, 1, 1, 1, 1, 1, 1, 1];
    expect(render(lane()).ids).toEqual([...Array(8).fill(0), ...cells.map(idOf)]);
  });

  test('shine adds a light to the cells up to a block, and takes it away again', () => {
    const scene = lane(0);
    const light = record(
      LightField.Bytes,
      { [LightField.Red]: 200 },
      {
        [LightField.X]: 1.5,
        [LightField.Y]: 0.5,
        [LightField.Z]: 0.5,
        [LightField.Radius]: 4,
        [LightField.EdgeCos]: -2,
      },
    );
    const reds = () =>
      [0, 1, 2, 3, 4].map((x) => Math.round(255 * floats(kernel.lightAt(scene, x + 0.5, 0.5, 1))[0]));
    kernel.shine(scene, light);
    expect(reds()).toEqual([150, 200, 150, 100, 0]);
    floats(light + LightField.Radius)[0] = 0;
    kernel.shine(scene, light);
    expect(reds()).toEqual([0, 0, 0, 0, 0]);
  });
});

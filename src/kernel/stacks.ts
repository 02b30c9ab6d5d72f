// Stacks of solids as the kernel reads them, and which of them each cell is.
import { packLight } from '../level/color';
import type { Layout } from '../level/layout';
import { levelPlane, type Plane, type Solid, type Stack, stackOf } from '../level/solids';
import { CellField, PlaneField, SolidField, StackField, StackFlag } from './abi';
import { FACES, SURFACES } from './probe';
import type { Scene } from './scene';
import { TextureUses } from './textures';

interface StackRecord {
  /** What a cell points to. */
  address: number;
  allocations: number[];
  uses: TextureUses;
  /** Each word that holds a light, with the solid that it is the light of. */
  lights: [address: number, solid: Solid][];
}

const BARE_GROUND: Solid = {
  kind: 'floor',
  storey: 0,
  bottom: levelPlane(-Infinity),
  top: levelPlane(0),
  faces: {} as Solid['faces'],
  reachesCeiling: false,
  light: undefined,
};
const OUTSIDE: Stack = { tiles: [], solids: [BARE_GROUND] };

export class StackTable {
  private readonly records = new Map<Stack, StackRecord>();
  private readonly numbers = new Map<string, number>();
  private readonly hasStoreys: boolean;
  private numberCount = 0;

  constructor(
    private readonly scene: Scene,
    { width, height, stacks, cells, storeys }: Layout,
  ) {
    this.hasStoreys = storeys.length > 1;
    const outside = this.add(OUTSIDE);
    const addresses = stacks.map((stack) => this.add(stack));
    const { ints } = scene.kernel;
    for (let y = -1; y <= height; y++) {
      const isRing = y < 0 || y === height;
      let at = (scene.cellAt(-1, y) + CellField.Stack) >>> 2;
      for (let x = -1; x <= width; x++, at += CellField.Bytes / 4) {
        ints[at] = isRing || x < 0 || x === width ? outside : addresses[cells[y * width + x]];
      }
    }
  }

  setCell(x: number, y: number, stack: Stack): void {
    const { scene } = this;
    const cell = scene.cellAt(x, y);
    scene.kernel.setInt(cell + CellField.Stack, this.records.get(stack)?.address ?? this.add(stack));
    scene.noteChange(x, y);
  }

  /** Frees a stack that no cell is any longer. */
  remove(stack: Stack): void {
    const { allocations, uses } = this.records.get(stack)!;
    for (const address of allocations) this.scene.kernel.release(address);
    uses.release();
    this.records.delete(stack);
  }

  /** Follows a change of the ambient light. */
  relight(): void {
    const { scene } = this;
    for (const record of this.records.values()) this.writeLights(record);
    scene.relight();
  }

  private add(stack: Stack): number {
    const record: StackRecord = {
      address: 0,
      allocations: [],
      uses: new TextureUses(this.scene.textures),
      lights: [],
    };
    const isSolid = ({ kind }: Solid): boolean => kind === 'block' || kind === 'upper';
    const emptied = (): Stack['tiles'] =>
      stack.tiles.map(
        (tile) => tile && { ...tile, solids: tile.emptied ?? tile.solids.filter((solid) => !isSolid(solid)) },
      );
    const hollowStack = stack.solids.some(isSolid) ? this.writeStack(record, stackOf(emptied()), 0) : 0;
    record.address = this.writeStack(record, stack, hollowStack);
    this.records.set(stack, record);
    this.writeLights(record);
    return record.address;
  }

  private writeStack(record: StackRecord, stack: Stack, hollow: number): number {
    const { kernel } = this.scene;
    const { solids, tiles } = stack;
    const address = kernel.allocate(StackField.Solids + (solids.length + 1) * SolidField.Bytes);
    record.allocations.push(address);
    let at = address + StackField.Solids;
    for (const solid of solids) {
      this.writePlane(at + SolidField.Bottom, solid.bottom);
      this.writePlane(at + SolidField.Top, solid.top);
      kernel.setFloat(at + SolidField.Foot, tiles[solid.storey]?.floor.z ?? 0);
      for (let face = 0; face < FACES.length; face++) {
        kernel.setInt(at + SolidField.Faces + 4 * face, record.uses.address(solid.faces[FACES[face]]));
      }
      kernel.setInt(at + SolidField.Kind, SURFACES.indexOf(solid.kind) + 1);
      kernel.setInt(at + SolidField.Storey, solid.storey);
      kernel.setInt(at + SolidField.Reaches, +solid.reachesCeiling);
      record.lights.push([at + SolidField.Light, solid]);
      at += SolidField.Bytes;
    }
    kernel.setFloat(at + SolidField.Bottom + PlaneField.Z, Infinity);
    kernel.setFloat(at + SolidField.Top + PlaneField.Z, Infinity);

    const peak = Math.max(...solids.map(({ top }) => top.z + Math.max(top.dx, 0) + Math.max(top.dy, 0)));
    const isSloped = solids.some(({ top, bottom }) => top.dx || top.dy || bottom.dx || bottom.dy);
    if (isSloped) kernel.askFor('slopes');
    const shape = solids
      .map(({ bottom, top, kind, storey }) => `${bottom.z} ${top.z} ${kind} ${storey}`)
      .join();
    const hasStoreys = this.hasStoreys && solids.length > 1;
    kernel.setInt(address + StackField.Shape, isSloped || stack === OUTSIDE ? 0 : this.numberOf(shape));
    kernel.setInt(address + StackField.Hollow, hollow || address);
    kernel.setInt(
      address + StackField.Flags,
      stack === OUTSIDE ? StackFlag.Outside : hasStoreys ? StackFlag.Storeys : 0,
    );
    if (stack !== OUTSIDE) this.scene.raiseTallest(peak);
    return address;
  }

  private writePlane(address: number, { z, dx, dy }: Plane): void {
    const { kernel } = this.scene;
    kernel.setFloat(address + PlaneField.Z, z);
    kernel.setFloat(address + PlaneField.Dx, dx);
    kernel.setFloat(address + PlaneField.Dy, dy);
  }

  private writeLights({ lights }: StackRecord): void {
    const { kernel, environment } = this.scene;
    for (const [address, { light }] of lights)
      kernel.setInt(address, packLight(light ?? environment.ambient));
  }

  /** A number that only the same key gets. */
  private numberOf(key: string): number {
    // Forgetting a number costs a little speed, and keeps a floor that rises for ever from filling memory.
    if (this.numbers.size > 8 * (this.records.size + 8)) this.numbers.clear();
    if (!this.numbers.has(key)) this.numbers.set(key, ++this.numberCount);
    return this.numbers.get(key)!;
  }
}

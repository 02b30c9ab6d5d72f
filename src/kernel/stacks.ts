// Stacks of solids as the kernel reads them, and which of them each cell is.
import { packLight } from '../level/color';
import type { Layout } from '../level/layout';
import { levelPlane, type Plane, type ResolvedTile, type Solid, type Stack, stackOf } from '../level/solids';
import { CellField, PlaneField, SolidField, StackField, StackFlag } from './abi';
import { SURFACES } from './probe';
import type { Scene } from './scene';
import { TextureUses } from './textures';

interface StackRecord {
  /** What a cell points to. */
  address: number;
  /** The solids that stand in while one of its own holds the eye, if it needs any. Their stack lies after its own. */
  hollow: Solid[] | undefined;
  uses: TextureUses;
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

const bytesOf = (solids: Solid[]): number => StackField.Solids + (solids.length + 1) * SolidField.Bytes;

const isMassive = ({ kind }: Solid): boolean => kind === 'block' || kind === 'upper';

const emptied = (tile: ResolvedTile | undefined): ResolvedTile | undefined =>
  tile && { ...tile, solids: tile.emptied ?? tile.solids.filter((solid) => !isMassive(solid)) };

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
    const { address, uses } = this.records.get(stack)!;
    this.scene.kernel.release(address);
    uses.release();
    this.records.delete(stack);
  }

  /** Follows a change of the ambient light. */
  relight(): void {
    for (const [{ solids }, { address, hollow }] of this.records) {
      this.writeLights(address, solids);
      if (hollow) this.writeLights(address + bytesOf(solids), hollow);
    }
    this.scene.relight();
  }

  private add(stack: Stack): number {
    const { kernel, textures } = this.scene;
    const { solids, tiles } = stack;
    const hollow = solids.some(isMassive) ? stackOf(tiles.map(emptied)).solids : undefined;
    const address = kernel.allocate(bytesOf(solids) + (hollow ? bytesOf(hollow) : 0));
    const hollowAddress = hollow ? address + bytesOf(solids) : address;
    const uses = new TextureUses(textures);
    if (hollow) this.write(hollowAddress, hollowAddress, stack, hollow, uses);
    this.write(address, hollowAddress, stack, solids, uses);
    this.records.set(stack, { address, hollow, uses });
    return address;
  }

  private write(address: number, hollow: number, stack: Stack, solids: Solid[], uses: TextureUses): void {
    const { scene } = this;
    const { kernel } = scene;
    let at = address + StackField.Solids;
    let isSloped = false;
    let shape = '';
    for (const { bottom, top, faces, kind, storey, reachesCeiling } of solids) {
      this.writePlane(at + SolidField.Bottom, bottom);
      this.writePlane(at + SolidField.Top, top);
      kernel.setFloat(at + SolidField.Foot, stack.tiles[storey]?.floor.z ?? 0);
      const names = [faces.north, faces.east, faces.south, faces.west, faces.top, faces.bottom];
      for (let face = 0; face < names.length; face++)
        kernel.setInt(at + SolidField.Faces + 4 * face, uses.address(names[face]));
      kernel.setInt(at + SolidField.Kind, SURFACES.indexOf(kind) + 1);
      kernel.setInt(at + SolidField.Storey, storey);
      kernel.setInt(at + SolidField.Reaches, +reachesCeiling);
      if (stack !== OUTSIDE) scene.raiseTallest(top.z + Math.max(top.dx, 0) + Math.max(top.dy, 0));
      if (top.dx || top.dy || bottom.dx || bottom.dy) isSloped = true;
      shape += `${bottom.z} ${top.z} ${kind} ${storey} `;
      at += SolidField.Bytes;
    }
    kernel.setFloat(at + SolidField.Bottom + PlaneField.Z, Infinity);
    kernel.setFloat(at + SolidField.Top + PlaneField.Z, Infinity);
    this.writeLights(address, solids);

    if (isSloped) kernel.askFor('slopes');
    const hasStoreys = this.hasStoreys && solids.length > 1;
    kernel.setInt(address + StackField.Shape, isSloped || stack === OUTSIDE ? 0 : this.numberOf(shape));
    kernel.setInt(address + StackField.Hollow, hollow);
    kernel.setInt(
      address + StackField.Flags,
      stack === OUTSIDE ? StackFlag.Outside : hasStoreys ? StackFlag.Storeys : 0,
    );
  }

  private writePlane(address: number, { z, dx, dy }: Plane): void {
    const { kernel } = this.scene;
    kernel.setFloat(address + PlaneField.Z, z);
    kernel.setFloat(address + PlaneField.Dx, dx);
    kernel.setFloat(address + PlaneField.Dy, dy);
  }

  private writeLights(address: number, solids: Solid[]): void {
    const { kernel, environment } = this.scene;
    solids.forEach(({ light }, index) => {
      const at = address + StackField.Solids + index * SolidField.Bytes + SolidField.Light;
      kernel.setInt(at, packLight(light ?? environment.ambient));
    });
  }

  /** A number that only the same key gets. */
  private numberOf(key: string): number {
    // Forgetting a number costs a little speed, and keeps a floor that rises for ever from filling memory.
    if (this.numbers.size > 8 * (this.records.size + 8)) this.numbers.clear();
    if (!this.numbers.has(key)) this.numbers.set(key, ++this.numberCount);
    return this.numbers.get(key)!;
  }
}

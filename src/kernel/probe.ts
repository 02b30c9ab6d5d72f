// Single rays through the kernel's grid walk.
import { EDGES } from '../level/panels';
import type { Place, Point } from '../level/types';
import { type Face, ProbeField, Stop, Surface } from './abi';
import type { Scene } from './scene';
import type { Vector } from './vector';

/** By `Face`, and by `Surface` less one. */
export const FACES = [...EDGES, 'top', 'bottom'] as const;
export const SURFACES = ['block', 'floor', 'ceiling', 'upper', 'wall', 'door', 'decal', 'sprite'] as const;

export interface Contact {
  /** In multiples of the ray's direction. */
  along: number;
  face: (typeof FACES)[number];
  surface: (typeof SURFACES)[number];
  /** The owner of a panel or sprite, or the cell that a solid is in. */
  subject: number | Required<Place>;
  /** The unit vector that points out of the surface. */
  normal: Vector;
}

export class Probe {
  private readonly address: number;
  private surface = Surface.None;

  constructor(private readonly scene: Scene) {
    this.address = scene.kernel.allocate(ProbeField.Bytes);
  }

  /**
   * Returns whether the ray meets something within `range` multiples of `direction`. `stops` is `Stop` bits.
   * Sprites stand square to `facing`, and the one whose owner is `ignore` is passed through.
   */
  send(
    from: Vector,
    direction: Vector,
    range: number,
    stops: number,
    facing: Point,
    ignore: number,
  ): boolean {
    const { scene, address } = this;
    const { kernel } = scene;
    if (stops & Stop.Texels) scene.animate();
    kernel.setFloat(address + ProbeField.X, from.x);
    kernel.setFloat(address + ProbeField.Y, from.y);
    kernel.setFloat(address + ProbeField.Z, from.z);
    kernel.setFloat(address + ProbeField.Dx, direction.x);
    kernel.setFloat(address + ProbeField.Dy, direction.y);
    kernel.setFloat(address + ProbeField.Dz, direction.z);
    kernel.setFloat(address + ProbeField.Range, range);
    kernel.setFloat(address + ProbeField.FacingX, facing.x);
    kernel.setFloat(address + ProbeField.FacingY, facing.y);
    kernel.setInt(address + ProbeField.Stops, stops);
    kernel.setInt(address + ProbeField.Ignore, ignore);
    this.surface = kernel.call.probe(scene.address, address);
    return this.surface !== Surface.None;
  }

  /** How far the last ray went, in multiples of its direction. */
  get along(): number {
    return this.scene.kernel.float(this.address + ProbeField.Distance);
  }

  /** What the last ray met. */
  contact(): Contact {
    const { scene, address, surface } = this;
    // Adding 0 turns -0 into 0.
    const part = (field: ProbeField): number => scene.kernel.float(address + field) + 0;
    return {
      along: scene.kernel.float(address + ProbeField.Distance),
      face: FACES[scene.kernel.int(address + ProbeField.Side) as Face],
      surface: SURFACES[surface - 1],
      subject: scene.subjectOf(scene.kernel.int(address + ProbeField.Subject)),
      normal: { x: part(ProbeField.NormalX), y: part(ProbeField.NormalY), z: part(ProbeField.NormalZ) },
    };
  }
}

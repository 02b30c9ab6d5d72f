// Poses. A pose says where the hips, hands and feet are, and the knees and elbows follow.
import type { Part } from './render.ts';
import { dot, length, plus, type Solid, type Vector } from './solids.ts';

/** The sign of x on each of the figure's own sides. */
export const SIDES = [1, -1];
export const HIP_HEIGHT = 0.405;
const [THIGH, SHIN, UPPER_ARM, FOREARM, ANKLE_HEIGHT] = [0.195, 0.185, 0.135, 0.135, 0.028];

/** Pairs are left, then right. Angles are in radians. */
export interface Pose {
  hips: Vector;
  /** The points on the floor under the ankles. */
  feet: Vector[];
  hands: Vector[];
  /** Of the trunk: forwards, about the spine, and sideways. */
  lean?: number;
  twist?: number;
  sway?: number;
  /** Of the head: downwards, and to its left. */
  nod?: number;
  glance?: number;
}

/** A space that is fixed to a part of the body. */
export class Bone {
  readonly #axes: Vector[];

  constructor(
    readonly origin: Vector,
    pitch = 0,
    yaw = 0,
    roll = 0,
  ) {
    const spun = (a: number, b: number, angle: number): [number, number] => [
      a * Math.cos(angle) - b * Math.sin(angle),
      a * Math.sin(angle) + b * Math.cos(angle),
    ];
    this.#axes = [0, 1, 2].map((axis): Vector => {
      let [x, y, z] = [Number(axis === 0), Number(axis === 1), Number(axis === 2)];
      [z, x] = spun(z, x, yaw);
      [y, z] = spun(y, z, pitch);
      [x, y] = spun(x, y, roll);
      return [x, y, z];
    });
  }

  at(...local: Vector): Vector {
    return this.#axes.reduce((sum, axis, index) => plus(sum, axis, local[index]), this.origin);
  }

  /** Moves parts that were modelled about the origin into this space. */
  wear(...parts: Part[]): Part[] {
    return parts.map(([material, ...solids]) => [material, ...solids.map((solid) => this.#carry(solid))]);
  }

  #carry({ centre, reach, distance }: Solid): Solid {
    const [[right, up, front], origin] = [this.#axes, this.origin];
    return {
      centre: this.at(...centre),
      reach,
      distance(x, y, z) {
        const offset: Vector = [x - origin[0], y - origin[1], z - origin[2]];
        return distance(dot(offset, right), dot(offset, up), dot(offset, front));
      },
    };
  }
}

/** The root, the middle joint and the end of an arm or a leg. */
export type Chain = [root: Vector, joint: Vector, end: Vector];

export interface Skeleton {
  /** Has its origin between the hips. */
  trunk: Bone;
  /** Has its origin in the middle of the head. */
  skull: Bone;
  arms: Chain[];
  legs: Chain[];
}

export function skeleton(pose: Pose, shoulderWidth = 0.078): Skeleton {
  const { hips, feet, hands, lean = 0, twist = 0, sway = 0, nod = 0, glance = 0 } = pose;
  const trunk = new Bone(hips, lean, twist, sway);
  return {
    trunk,
    skull: new Bone(trunk.at(0, 0.297, 0.012), nod, glance, sway / 2),
    arms: SIDES.map((side, index) =>
      bent(trunk.at(side * shoulderWidth, 0.2, 0), hands[index], UPPER_ARM, FOREARM, [side * 0.6, -0.5, -1]),
    ),
    legs: SIDES.map((side, index) => {
      const ankle = plus(feet[index], [0, ANKLE_HEIGHT, 0]);
      return bent(plus(hips, [side * 0.034, 0, 0]), ankle, THIGH, SHIN, [side * 0.2, 0.3, 1]);
    }),
  };
}

/** Two-bone inverse kinematics: the joint bends towards `pole`. */
function bent(root: Vector, end: Vector, upper: number, lower: number, pole: Vector): Chain {
  const span = plus(end, root, -1);
  const distance = length(...span);
  const along = (upper ** 2 - lower ** 2 + distance ** 2) / (2 * distance);
  const aside = plus(pole, span, -dot(pole, span) / distance ** 2);
  const out = Math.sqrt(Math.max(upper ** 2 - along ** 2, 0));
  return [root, plus(plus(root, span, along / distance), aside, out / length(...aside)), end];
}

/** The legs and the trunk of a walk. `phase` runs once round for two steps. */
export function walking(phase: number, stride: number, hipHeight = HIP_HEIGHT): Omit<Pose, 'hands'> {
  const swing = Math.sin(phase);
  return {
    hips: [-Math.cos(phase) * 0.006, hipHeight - swing ** 2 * 0.02, 0],
    feet: SIDES.map((side) => [
      side * 0.038,
      Math.max(0, side * Math.cos(phase + 0.5)) * 0.045,
      side * swing * stride,
    ]),
    twist: swing * 0.14,
  };
}

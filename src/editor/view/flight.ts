// Flies the editor's camera, which passes through walls.
import { type Pose, STEEPEST_PITCH } from '../editor';
import { clamp, radians } from '../model/shapes';

const SPEED = 4;
const TURN_SPEED = 120;
const DEGREES_A_PIXEL = 0.25;

/** By position, with any tool and wherever the focus is. */
export const WALKING_KEYS = ['KeyW', 'KeyA', 'KeyS', 'KeyD'];
/** Only while the view has the focus. */
export const VIEW_KEYS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'PageUp', 'PageDown'];

export function advanced(pose: Pose, forward: number, right: number): Pose {
  const [cos, sin] = [Math.cos(radians(pose.angle)), Math.sin(radians(pose.angle))];
  return { ...pose, x: pose.x + cos * forward - sin * right, y: pose.y + sin * forward + cos * right };
}

export function turned(pose: Pose, right: number, down: number): Pose {
  const pitch = clamp(pose.pitch - down * DEGREES_A_PIXEL, -STEEPEST_PITCH, STEEPEST_PITCH);
  return { ...pose, angle: pose.angle + right * DEGREES_A_PIXEL, pitch };
}

export function flown(pose: Pose, held: Set<string>, seconds: number): Pose {
  const axis = (more: string, less: string): number => (+held.has(more) - +held.has(less)) * seconds;
  const forward = axis('KeyW', 'KeyS') || axis('ArrowUp', 'ArrowDown');
  return {
    ...advanced(pose, forward * SPEED, axis('KeyD', 'KeyA') * SPEED),
    angle: pose.angle + axis('ArrowRight', 'ArrowLeft') * TURN_SPEED,
    lift: Math.max(pose.lift + axis('PageUp', 'PageDown') * 2, -0.4),
  };
}

import type { Axes, Port } from './controls';

/** A stick at rest reports up to about this. */
const DEAD_ZONE = 0.2;

function tilt(value = 0): number {
  return (Math.sign(value) * Math.max(Math.abs(value) - DEAD_ZONE, 0)) / (1 - DEAD_ZONE);
}

function gamepads(): (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    // A permissions policy forbids them.
    return [];
  }
}

/**
 * Returns a function that polls all pads as one: it reports the buttons that changed, and adds the sticks
 * to `axes`. Buttons that are down at its first call belong to whatever had focus before.
 */
export function watchGamepads(report: (button: number, down: boolean) => void): (axes?: Axes) => void {
  let before: number | undefined;
  return (axes) => {
    let now = 0;
    for (const pad of gamepads()) {
      // Wheels, pedals and some headsets rest with their axes far from the middle.
      if (pad?.mapping !== 'standard') continue;
      for (let button = 0; button < pad.buttons.length; button++)
        now |= +pad.buttons[button].pressed << button;
      if (!axes) continue;
      axes.strafe += tilt(pad.axes[0]);
      axes.forward -= tilt(pad.axes[1]);
      axes.turn += tilt(pad.axes[2]);
      axes.look -= tilt(pad.axes[3]);
    }
    const changed = now ^ (before ?? now);
    before = now;
    for (let button = 0; button < 32; button++) {
      if (changed & (1 << button)) report(button, !!(now & (1 << button)));
    }
  };
}

export function listenToGamepads({ listen, actions }: Port): (axes: Axes) => void {
  const watch = (): ((axes: Axes) => void) =>
    watchGamepads((button, down) => actions.press(`Pad${button}`, down));
  let poll = watch();
  listen('focus', () => (poll = watch()));
  return (axes) => poll(axes);
}

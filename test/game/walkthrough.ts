// Plays the game as a person would: by walking, turning, using and typing, and watching the guards.
import { expect } from 'vitest';
import type { Game } from '../../examples/game/rules/game.ts';

const WALKING_SPEED = 2.3;
export const TURNING_SPEED = 150;

/** It is also sent to the page as text, so it uses nothing from outside itself. */
export function observe({ engine, guards, goal, prompt, outcome }: Game) {
  const places = guards.map(({ sprite: { id, x, y }, mind }) => [id, { x, y, angle: mind.gaze }]);
  const { x, y, z, angle } = engine.camera;
  return { x, y, z, angle, prompt, outcome, goal: goal.text, guards: Object.fromEntries(places) };
}

type Sight = ReturnType<typeof observe>;

/** One kind of input device. */
export interface Hands {
  look(): Promise<Sight>;
  wait(seconds: number): Promise<unknown>;
  forward(seconds: number): Promise<unknown>;
  turn(degrees: number): Promise<unknown>;
  use(): Promise<unknown>;
  /** Enters a line at the open terminal. */
  enter(line: string): Promise<unknown>;
}

export function walkthrough(hands: Hands) {
  /** The seconds of each wait for a guard. */
  const waits: number[] = [];

  async function face(x, y) {
    const me = await hands.look();
    const turn = Math.atan2(y - me.y, x - me.x) - (me.angle * Math.PI) / 180;
    const degrees = (Math.atan2(Math.sin(turn), Math.cos(turn)) * 180) / Math.PI;
    if (Math.abs(degrees) > 3) await hands.turn(degrees);
    return Math.hypot(x - me.x, y - me.y);
  }

  async function walk(...points) {
    for (const [x, y] of points) {
      for (let tries = 0; ; tries++) {
        const me = await hands.look();
        if (Math.hypot(x - me.x, y - me.y) < 0.2) break;
        if (me.outcome || tries === 5) throw new Error(`Not at ${x}, ${y}: ${JSON.stringify(me)}`);
        await hands.forward((await face(x, y)) / WALKING_SPEED);
      }
    }
  }

  async function use(prompt, x, y, pause = 0.1) {
    await face(x, y);
    expect((await hands.look()).prompt).toBe(prompt);
    await hands.use();
    await hands.wait(pause);
  }

  async function waitUntil(condition: (sight: Sight) => unknown) {
    for (let waited = 0; ; waited += 0.5) {
      const me = await hands.look();
      if (condition(me)) return waits.push(waited);
      if (me.outcome || waited > 60) throw new Error(`Waited in vain: ${JSON.stringify(me)}`);
      await hands.wait(0.5);
    }
  }

  /** Waits until `isClear` holds for a guard. `east` and `south` are above 0 while he looks that way. */
  const waitFor = (id, isClear) =>
    waitUntil(
      ({
        guards: {
          [id]: { x, y, angle },
        },
      }) =>
        isClear({ x, y, east: Math.cos((angle * Math.PI) / 180), south: Math.sin((angle * Math.PI) / 180) }),
    );

  const expectGoal = async (pattern) => expect((await hands.look()).goal).toMatch(pattern);

  async function fetchKey() {
    await expectGoal(/case notes/);
    await walk([11.3, 7.5]);
    await use('Open your office', 12, 7.5, 0.8);
    await walk([13.5, 7.5], [16, 7]);
    await use('Read the case notes', 17, 6.5);
    await expectGoal(/key/);
    await walk([13.5, 7.5], [11.2, 7.5], [9, 8.5], [8.2, 12.5]);
    await use('Open the door', 7, 12.5, 0.8);
    await walk([5.5, 12.5], [1.7, 11.7]);
    await use('Take the key', 1.7, 10.8);
  }

  async function enterLane() {
    await expectGoal(/gate/);
    await walk([5.5, 12.5], [8, 12.5], [10.8, 16.5]);
    await use('Unlock the gate', 12, 16.5, 1.2);
    await walk([14, 16.4], [16.5, 16.2]);
  }

  async function darkenYard() {
    await expectGoal(/roof/);
    await walk([19.3, 15.4], [19.5, 14], [19.5, 8], [25.5, 5.9]);
    await use('Throw the switch', 25.5, 5);
  }

  async function breakIn() {
    await expectGoal(/crowbar/);
    await walk([26.5, 8.5]);
    await waitFor('yard-guard', ({ x, y }) => x < 25 || y > 13);
    await walk([26.5, 9.4], [28.5, 9.5], [30, 10.4], [32.6, 10.3]);
    await expectGoal(/warehouse/);
    await walk([33, 12.8], [32.3, 16], [31.5, 18.2]);
    await use('Break the boarded door', 31.5, 19);
    await walk([31.5, 20.5], [29.6, 20.5], [26.5, 20.5]);
  }

  async function hackTerminal() {
    await expectGoal(/terminal/);
    await walk([25.2, 20.5], [24.6, 21.3]);
    await use('Stroke the cat', 24.9, 22.2);
    await walk([23, 21.4]);
    await use('Use the terminal', 22, 21.5);
    for (const line of ['login biscuit', 'open vault', 'lights off', 'exit']) await hands.enter(line);
    await hands.wait(0.1);
  }

  async function takeLedger() {
    await expectGoal(/ledger/);
    await walk([25.2, 20.5], [26.5, 20.5]);
    await waitFor('hall-guard', ({ x }) => x < 26);
    await walk([29.4, 20.5], [29.4, 25.5], [32.2, 25.5]);
    await use('Take the ledger', 33, 25.5);
  }

  async function escape() {
    await expectGoal(/shutter/);
    await walk([31.5, 24.5]);
    await waitFor('hall-guard', ({ x, y, south }) => x > 28 && y < 22.6 && south < 0.3);
    await walk([31.3, 25.5], [29, 25.6], [24.5, 26.2], [24.5, 28.5], [23.5, 28.4]);
    await waitFor('quay-guard', ({ east }) => east < -0.5);
    await walk([22.5, 29.4], [20.6, 29.3], [20, 28.4], [16.6, 28.4]);
    await waitFor('quay-guard', ({ x, east }) => x > 15.5 && east > 0.5);
    await walk([11, 28.5], [10, 26], [10.2, 11.8]);
    await expectGoal(/car/);
    await use('Drive away', 10.35, 10.6);
  }

  /** Walks from the lane into the floodlit yard, and stands there. */
  async function standInTheLight() {
    await walk([19, 16], [21.1, 16.5]);
    await face(22, 16.5);
    if ((await hands.look()).prompt === 'Open the gate') await use('Open the gate', 22, 16.5, 1);
    await hands.forward(1);
    await waitUntil(({ outcome }) => outcome);
  }

  const chapters = { fetchKey, enterLane, darkenYard, breakIn, hackTerminal, takeLedger, escape };
  return { ...chapters, chapters: Object.values(chapters), standInTheLight, walk, use, waits };
}

// Plays the game as a person would: by walking, turning, using and typing, and watching the guards.
import { expect } from 'vitest';
import type { Game } from '../../examples/game/rules/game.ts';

const WALKING_SPEED = 2.3;
export const TURNING_SPEED = 150;

/** It is also sent to the page as text, so it uses nothing from outside itself. */
export function observe({ engine, guards, goal, prompt, outcome }: Game) {
  const { x, y, angle } = engine.camera;
  const places = guards.map(({ sprite }) => [sprite.id, { x: sprite.x, y: sprite.y, angle: sprite.angle }]);
  return { x, y, angle, prompt, outcome, goal: goal.text, guards: Object.fromEntries(places) };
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
      if (condition(me)) return;
      if (me.outcome || waited > 60) throw new Error(`Waited in vain: ${JSON.stringify(me)}`);
      await hands.wait(0.5);
    }
  }

  /** Waits until a guard passes a place, walking the given way. */
  const waitFor = (id, x, y, heading) =>
    waitUntil(({ guards: { [id]: guard } }) => {
      const isHeading = Math.cos(((guard.angle - heading) * Math.PI) / 180) > 0.5;
      return isHeading && Math.hypot(guard.x - x, guard.y - y) < 0.4;
    });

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
    await walk([14, 16.4], [17.5, 15.9]);
  }

  async function darkenYard() {
    await expectGoal(/lights/);
    await waitFor('yard-guard', 27, 10.5, 0);
    await walk([19.6, 15.4], [20.1, 12], [20.5, 5.9]);
    await use('Throw the switch', 20.5, 5);
  }

  async function breakIn() {
    await expectGoal(/crowbar/);
    await walk([20.1, 12]);
    await waitFor('yard-guard', 30, 10.5, 0);
    await walk([20.1, 15], [21.1, 16.5]);
    await use('Open the gate', 22, 16.5, 1);
    await waitFor('yard-guard', 32.5, 15.5, 45);
    await walk([22.8, 16.4], [22.8, 11], [31.8, 10.5], [32.6, 10.3]);
    await expectGoal(/warehouse/);
    await walk([33, 12.8], [32.6, 16], [31.5, 18.2]);
    await use('Break the boarded door', 31.5, 19);
  }

  async function hackTerminal() {
    await expectGoal(/terminal/);
    await walk([31.5, 20.5]);
    await waitFor('hall-guard', 28, 25.6, 180);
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
    await waitFor('hall-guard', 27, 25.7, 180);
    await walk([29.3, 20.6], [29.3, 25.5], [32.2, 25.5]);
    await use('Take the ledger', 33, 25.5);
  }

  async function escape() {
    await expectGoal(/shutter/);
    await walk([31.5, 24.5]);
    await waitFor('hall-guard', 28.8, 24.3, -90);
    await walk([31.3, 25.5], [29, 25.6], [24.5, 26.2], [24.5, 28.5], [23.5, 28.4]);
    await waitFor('quay-guard', 18.5, 30.4, 180);
    await walk([22.5, 29.5], [20.6, 29.4], [20, 28.4], [16.6, 28.4]);
    await waitFor('quay-guard', 18, 30.4, 0);
    await walk([11, 28.5], [10, 26], [10.2, 11.4]);
    await expectGoal(/car/);
    await use('Drive away', 10.3, 10.2);
  }

  /** Walks up to the floodlit yard and stands there. */
  async function standInTheLight() {
    await hands.forward(((await face(21, 15.8)) - 0.1) / WALKING_SPEED);
    await waitUntil(({ outcome }) => outcome);
  }

  const chapters = { fetchKey, enterLane, darkenYard, breakIn, hackTerminal, takeLedger, escape };
  return { ...chapters, chapters: Object.values(chapters), standInTheLight, walk, use };
}

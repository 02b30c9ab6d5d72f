// The tools that join one thing or place to another.
import { Link, LogOut, Orbit } from 'lucide';
import { mapSize, type Place, type TriggerSpec } from 'tilecast';
import { NOTHING } from '../model/clip';
import { aimTeleports, canBeSource, canBeTarget, targetsOf, toggleLink } from '../model/links';
import { fingerprint } from '../model/records';
import { areaBetween, cellOf, holds, placeOf, snap, within } from '../model/shapes';
import { add, lastOf, nounOf, specOf, withTheirLights } from '../model/things';
import { candidatesAt, type Gesture, startingAt, type Tool } from './tool';

export const LINK: Tool = {
  name: 'Link',
  key: 'k',
  icon: Link,
  hint: 'Click a switch or trigger, then each door, light or other thing that it works. Click again to unlink.',
  aim: 'point',
  keepsSelection: true,
  press(editor, spot) {
    const { level } = editor;
    const subject = editor.subject.value;
    const source = subject && canBeSource(level, subject) ? subject : undefined;
    const candidates = candidatesAt(editor, spot).filter((ref) => fingerprint(ref) !== fingerprint(source));
    const other = candidates.find((ref) => canBeSource(level, ref));
    const target = candidates.find((ref) => canBeTarget(level, ref));

    if (other && (!source || (other === target && !spot.shift))) return editor.select(other);
    if (!source) return editor.say('First click a switch or a trigger.');
    const place = placeOf({ ...spot, x: snap(spot.x, 4), y: snap(spot.y, 4) });
    const aimed = !target && aimTeleports(level, source, place);
    if (aimed) return editor.show(aimed);
    if (!target) return editor.say('Click a door, lift, light, sprite, thin wall or decal to link it.');
    // A lamp means its light.
    const chosen = target.list === 'map' ? target : withTheirLights(level, [target]).at(-1)!;
    const linked = toggleLink(level, source, chosen);
    const spec = specOf(linked, chosen)!;
    const isLinked = targetsOf(source.list, specOf(linked, source)!).includes(spec.id!);
    const aside = spec.on === specOf(level, chosen)!.on ? '' : ' It is now off until the switch is thrown.';
    editor.show(linked);
    editor.say(
      `${isLinked ? 'Linked to' : 'Unlinked from'} the ${nounOf(chosen.list, spec)} “${spec.id}”.${aside}`,
    );
  },
};

export const TELEPORT: Tool = {
  name: 'Teleport',
  key: '9',
  icon: Orbit,
  hint: 'Click where the player steps in, then where they come out. You can change storey between the clicks.',
  aim: 'cell',
  spans: true,
  press(editor, start) {
    const { level } = editor;
    const entry = cellOf(start);
    let exit: Place = start;
    const aim: Gesture = (spot) => {
      const cell = cellOf(within(mapSize(level.map), spot));
      exit = placeOf({ ...cell, x: cell.x + 0.5, y: cell.y + 0.5 });
      const trigger: TriggerSpec = { ...placeOf(entry), onEnter: [{ do: 'teleport', ...exit }] };
      editor.show(add(level, 'triggers', trigger));
    };
    aim.awaits = () =>
      holds(entry, exit) ? 'Now click where the player comes out. Escape gives up.' : undefined;
    aim.end = () => (editor.selection.value = { things: [lastOf(editor.level, 'triggers')] });
    aim(start);
    return aim;
  },
};

/** Where a `travel` action leads. */
export interface Exit {
  level: string;
  start?: string;
}

export const EXIT: Tool = {
  name: 'Exit',
  key: 'x',
  icon: LogOut,
  hint: 'Click or drag where the player leaves, then choose the level that it leads to.',
  aim: 'cell',
  spans: true,
  press(editor, start) {
    let area = cellOf(start);
    const mark: Gesture = (spot) => {
      area = areaBetween(start, within(mapSize(editor.level.map), spot));
      editor.selection.value = { area, things: [] };
    };
    async function finish(): Promise<void> {
      const exit = await editor.askForExit();
      editor.selection.value = NOTHING;
      if (!exit) return;
      editor.edit('Exit', add(editor.level, 'triggers', { ...area, onEnter: [{ do: 'travel', ...exit }] }));
      editor.select(lastOf(editor.level, 'triggers'));
    }
    mark.end = () => void finish();
    return startingAt(start, mark);
  },
};

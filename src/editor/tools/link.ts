import { Link } from 'lucide';
import { aimTeleports, canBeSource, canBeTarget, targetsOf, toggleLink } from '../model/links';
import { fingerprint } from '../model/records';
import { snap } from '../model/shapes';
import { NOUNS, specOf, withTheirLights } from '../model/things';
import { candidatesAt, type Tool } from './tool';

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
    const aimed = !target && aimTeleports(level, source, { x: snap(spot.x, 4), y: snap(spot.y, 4) });
    if (aimed) return editor.show(aimed);
    if (!target) return editor.say('Click a door, light, sprite, thin wall or decal to link it.');
    // A lamp means its light.
    const chosen = target.list === 'map' ? target : withTheirLights(level, [target]).at(-1)!;
    const linked = toggleLink(level, source, chosen);
    const { id, door } = specOf(linked, chosen)!;
    const isLinked = targetsOf(specOf(linked, source)!).includes(id!);
    editor.show(linked);
    editor.say(
      `${isLinked ? 'Linked to' : 'Unlinked from'} the ${door ? 'door' : NOUNS[chosen.list]} “${id}”.`,
    );
  },
};

import { Link } from 'lucide';
import { canBeSource, canBeTarget, targetsOf, toggleLink } from '../model/links';
import { fingerprint } from '../model/records';
import { NOUNS, type Ref, specOf } from '../model/things';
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
    const targets = candidates.filter((ref) => canBeTarget(level, ref));
    // A lamp means its light, and a door is meant even where a trigger covers it.
    const rank = ({ list }: Ref): number => (['lights', 'map'].includes(list) ? 0 : 1);
    const [target] = targets.toSorted((a, b) => rank(a) - rank(b));
    const lightOfLamp =
      spot.hit &&
      target?.list === 'sprites' &&
      candidatesAt(editor, specOf(level, target)!).find(({ list }) => list === 'lights');

    if (other && (!source || (other === target && !spot.shift))) return editor.select(other);
    if (!source) return editor.say('First click a switch or a trigger.');
    if (!target) return editor.say('Click a door, light, sprite, thin wall or decal to link it.');
    const chosen = lightOfLamp || target;
    const linked = toggleLink(level, source, chosen);
    const { id, door } = specOf(linked, chosen)!;
    const isLinked = targetsOf(specOf(linked, source)!).includes(id!);
    editor.show(linked);
    editor.say(
      `${isLinked ? 'Linked to' : 'Unlinked from'} the ${door ? 'door' : NOUNS[chosen.list]} “${id}”.`,
    );
  },
};

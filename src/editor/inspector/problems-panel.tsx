import { CircleCheck, CircleX, Info, TriangleAlert } from 'lucide';
import type { JSX } from 'preact';
import { NOUNS } from '../model/things';
import { own } from '../model/records';
import { goTo, type Problem } from '../problems/problems';
import { Icon } from '../ui/button';
import { useWorkspace } from '../workspace';

const MOST_LISTED = 200;

function placeOf({ path, at }: Problem): string {
  const [table, key, ...fields] = path;
  const noun = own(NOUNS, `${table}`) ?? 'cell';
  const place = at
    ? `${noun} at ${Math.floor(at.x)}, ${Math.floor(at.y)}`
    : key === undefined
      ? table
      : `${table} “${key}”`;
  return [place, ...fields.filter((field) => typeof field === 'string')].join(' › ');
}

export function ProblemsPanel({ showLevel }: { showLevel: () => void }): JSX.Element {
  const { editor, problems, session } = useWorkspace();
  const all = problems.value;
  return (
    <ul class="problems">
      {all.length === 0 && (
        <li class="fine">
          <Icon icon={CircleCheck} />
          No problems.
        </li>
      )}
      {all.slice(0, MOST_LISTED).map((problem, index) => (
        <li key={index} class={problem.isError ? 'error' : 'warning'}>
          <button type="button" onClick={() => goTo(editor, problem) || showLevel()}>
            <Icon icon={problem.isError ? CircleX : TriangleAlert} />
            <span>{problem.message}</span>
            <span class="faint">{placeOf(problem)}</span>
          </button>
        </li>
      ))}
      {all.length > MOST_LISTED && <li class="faint">And {all.length - MOST_LISTED} more.</li>}
      {session.notes.value.map((note) => (
        <li key={note} class="note">
          <Icon icon={Info} />
          {note}
        </li>
      ))}
    </ul>
  );
}

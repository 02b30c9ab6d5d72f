import type { JSX } from 'preact';
import { type Starter, STARTERS } from '../model/starter';
import { useWorkspace } from '../workspace';
import { Button } from './button';
import { CommandButton } from './command-button';
import { TURN_COMMANDS } from './commands';

/** What floats at the foot of the plan: how to go on with a paste or a teleport, or the kinds of new level. */
export function PlanBar(): JSX.Element | undefined {
  const { editor, session } = useWorkspace();
  const hint = editor.floating.value;
  if (hint) {
    return (
      <div class="plan-bar">
        <p>{hint}</p>
        {editor.mover.floating &&
          TURN_COMMANDS.map((command) => <CommandButton key={command} command={command} />)}
        <Button text="Cancel" onClick={() => editor.cancel()} />
      </div>
    );
  }
  if (session.untouched.value !== editor.level) return undefined;
  return (
    <div class="plan-bar" role="group" aria-label="Start from">
      <p>Start from</p>
      {(Object.keys(STARTERS) as Starter[]).map((starter) => (
        <Button
          key={starter}
          text={starter}
          pressed={editor.level.map === STARTERS[starter].map}
          onClick={() => session.begin(starter)}
        />
      ))}
    </div>
  );
}

import type { JSX } from 'preact';
import { useWorkspace } from '../workspace';
import { Button } from './button';
import type { Command } from './commands';

export function CommandButton({ command, hasText }: { command: Command; hasText?: boolean }): JSX.Element {
  const workspace = useWorkspace();
  const { name, icon, keys } = command;
  const object = command.object?.(workspace);
  const title = object ? `${name}: ${object}` : command.title;
  const naming = hasText ? { text: name } : { label: name };
  return (
    <Button
      {...{ icon, title, ...naming }}
      shortcut={keys[0]}
      disabled={command.isReady?.(workspace) === false}
      onClick={() => command.run(workspace)}
    />
  );
}

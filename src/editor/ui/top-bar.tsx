import { Keyboard, Play, Square } from 'lucide';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useWorkspace } from '../workspace';
import { Button } from './button';
import { CommandButton } from './command-button';
import { COMMANDS } from './commands';
import { showHelp } from './help';

export function TopBar(): JSX.Element {
  const workspace = useWorkspace();
  const { editor, session } = workspace;
  const { hasFile } = session.home;
  const name = session.name.value;
  const isDirty = session.isDirty.value;
  const isPlaying = !!editor.playing.value;
  useEffect(() => void (document.title = `${isDirty ? '• ' : ''}${name} – Tilecast`), [name, isDirty]);
  const files = [
    ...(hasFile ? [] : [COMMANDS.new]),
    COMMANDS.open,
    COMMANDS.save,
    COMMANDS.saveAs,
    COMMANDS.export,
  ];
  const edits = [COMMANDS.undo, COMMANDS.redo, COMMANDS.cut, COMMANDS.copy, COMMANDS.paste];
  return (
    <header class="top">
      <h1>Tilecast</h1>
      <div class="cluster" inert={isPlaying}>
        {files.map((command) => (
          <CommandButton key={command} command={command} hasText />
        ))}
      </div>
      <div class="cluster" inert={isPlaying}>
        {edits.map((command) => (
          <CommandButton key={command} command={command} />
        ))}
      </div>
      <p class="document">
        <span>{name}</span>
        <span class={isDirty ? 'state unsaved' : 'state'}>
          {isDirty ? 'Unsaved' : session.isOnDisk.value ? 'Saved' : ''}
        </span>
      </p>
      {workspace.example && !isPlaying && <CommandButton command={COMMANDS.example} hasText />}
      <Button icon={Keyboard} label="Keys" shortcut="?" onClick={showHelp} />
      <Button
        class="primary"
        icon={isPlaying ? Square : Play}
        text={isPlaying ? 'Stop' : 'Play'}
        shortcut="P"
        onClick={() => COMMANDS.play.run(workspace)}
      />
    </header>
  );
}

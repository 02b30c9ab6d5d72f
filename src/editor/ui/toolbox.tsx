import type { JSX } from 'preact';
import { TOOL_GROUPS } from '../tools';
import { useWorkspace } from '../workspace';
import { Button } from './button';
import { moveFocus } from './roving';

export function Toolbox(): JSX.Element {
  const { editor } = useWorkspace();
  return (
    <div class="toolbox" role="toolbar" aria-label="Tools" aria-orientation="vertical" onKeyDown={moveFocus}>
      {Object.entries(TOOL_GROUPS).map(([group, tools]) => (
        <div key={group} role="group" aria-label={group}>
          {tools.map((tool) => (
            <Button
              key={tool.name}
              icon={tool.icon}
              text={tool.name}
              shortcut={tool.key.toUpperCase()}
              pressed={tool === editor.tool.value}
              onClick={() => editor.choose(tool)}
            />
          ))}
        </div>
      ))}
    </div>
  );
}

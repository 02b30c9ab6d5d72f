import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { droppedFiles } from '../files/chosen';
import { takeIn } from '../files/intake';
import { Inspector } from '../inspector/inspector';
import { useWorkspace } from '../workspace';
import { Dialogs } from './dialog';
import { Palette } from './palette';
import { PlanPane } from './plan-pane';
import { listenForShortcuts } from './shortcuts';
import { StatusBar } from './status-bar';
import { Toolbox } from './toolbox';
import { TopBar } from './top-bar';
import { ViewPane } from './view-pane';
import { Warning } from './warning';

export function App(): JSX.Element {
  const workspace = useWorkspace();
  const [isDropping, setDropping] = useState(false);
  useEffect(() => listenForShortcuts(workspace), []);

  function hover(event: DragEvent): void {
    if (!event.dataTransfer!.types.includes('Files')) return;
    event.preventDefault();
    setDropping(event.type === 'dragover');
    if (event.type === 'drop')
      void droppedFiles(event.dataTransfer!).then((files) => takeIn(workspace.session, files));
  }

  return (
    <div
      class={workspace.editor.playing.value ? 'app playing' : 'app'}
      onDragOver={hover}
      onDragLeave={hover}
      onDrop={hover}
    >
      <TopBar />
      <Warning />
      <Toolbox />
      <PlanPane />
      <Palette />
      <div class="side">
        <ViewPane />
        <Inspector />
      </div>
      <StatusBar />
      <Dialogs />
      {isDropping && <p class="drop">Drop images, sounds, or a level with its files</p>}
    </div>
  );
}

import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { isEmpty } from '../model/clip';
import { SELECT } from '../tools/select';
import { Tabs } from '../ui/tabs';
import { useWorkspace } from '../workspace';
import { LegendPanel } from './legend-panel';
import { LevelPanel } from './level-panel';
import { ProblemsPanel } from './problems-panel';
import { SelectionPanel } from './selection-panel';
import { TexturePanel } from './texture-panel';
import { ThingsPanel } from './things-panel';
import { ToolPanel } from './tool-panel';

const TABS = ['Tool', 'Selection', 'Things', 'Level', 'Problems'] as const;
type Tab = (typeof TABS)[number];

export function Inspector(): JSX.Element {
  const { editor, problems, session } = useWorkspace();
  const tab = useSignal<Tab>('Tool');
  useSignalEffect(() => {
    const reasons = [editor.tool.value === SELECT, !isEmpty(editor.selection.value), !!editor.entry.value];
    tab.value = reasons.includes(true) ? 'Selection' : 'Tool';
  });
  useSignalEffect(() => {
    if (session.notes.value.length > 0) tab.value = 'Problems';
  });

  const count = problems.value.length;
  const hasErrors = problems.value.some(({ isError }) => isError);
  const badge = count > 0 && <span class={hasErrors ? 'badge error' : 'badge'}>{count}</span>;
  const entry = editor.entry.value;
  const EntryPanel = entry?.table === 'legend' ? LegendPanel : TexturePanel;
  const panels: Record<Tab, JSX.Element> = {
    Tool: <ToolPanel />,
    Selection: entry ? <EntryPanel key={entry.name} name={entry.name} /> : <SelectionPanel />,
    Things: <ThingsPanel />,
    Level: <LevelPanel />,
    Problems: <ProblemsPanel showLevel={() => (tab.value = 'Level')} />,
  };
  return (
    <section class="inspector" aria-label="Inspector">
      <header>
        <Tabs
          label="Inspector"
          names={TABS}
          current={tab.value}
          badges={{ Problems: badge }}
          onChoose={(name) => (tab.value = name)}
        />
      </header>
      <div class="panel" role="tabpanel" aria-label={tab.value}>
        {panels[tab.value]}
      </div>
    </section>
  );
}

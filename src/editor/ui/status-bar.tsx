import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useWorkspace } from '../workspace';

const NOTICE_MILLISECONDS = 4000;
const PLAYING =
  'W A S D or the arrows to walk, click and move the mouse to look, F to use, Space to jump. P stops.';

export function StatusBar(): JSX.Element {
  const { editor } = useWorkspace();
  const notice = editor.notice.value;
  useSignalEffect(() => {
    const stay = NOTICE_MILLISECONDS * (editor.notice.value?.isError ? 4 : 1);
    const timer = editor.notice.value && setTimeout(() => (editor.notice.value = undefined), stay);
    return () => clearTimeout(timer);
  });
  return (
    <footer class="status">
      <p>{editor.playing.value ? PLAYING : editor.tool.value.hint}</p>
      <div role="status">
        {notice && <p class={notice.isError ? 'notice error' : 'notice'}>{notice.text}</p>}
      </div>
    </footer>
  );
}

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { FEATURES, mount } from 'tilecast';
import { listenToView } from '../view/input';
import { BLANK_LEVEL } from '../view/preview';
import { Stage } from '../view/stage';
import { useWorkspace } from '../workspace';
import { isForPage } from './shortcuts';

export function ViewPane(): JSX.Element {
  const { editor, session } = useWorkspace();
  const canvas = useRef<HTMLCanvasElement>(null);
  const stage = useSignal<Stage | undefined>(undefined);
  useEffect(() => {
    void session.attempt('The view could not start', async () => {
      const view = await mount(canvas.current!, {
        level: BLANK_LEVEL,
        features: FEATURES,
        controls: false,
        loop: false,
      });
      stage.value = new Stage(editor, session, view);
      listenToView(stage.value, editor, (event) => isForPage(event, editor));
    });
  }, []);
  const error = stage.value?.error.value;
  return (
    <section class="view" aria-label="First-person view">
      <canvas
        ref={canvas}
        tabIndex={0}
        role="application"
        aria-label="View. The arrows move the camera, and Enter uses the tool on what is in the middle."
      />
      {error && (
        <p class="fault" role="alert">
          The view waits until this is mended:{'\n'}
          {error.message.replaceAll(/^level: /gm, '')}
        </p>
      )}
      {!editor.playing.value && !error && (
        <p class="caption">Drag to look · W A S D to move · click to use the tool</p>
      )}
    </section>
  );
}

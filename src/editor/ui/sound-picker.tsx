import { signal } from '@preact/signals';
import { Play, Square } from 'lucide';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { addSounds } from '../files/add-sounds';
import { STOCK_SOUNDS, stockSound } from '../files/art';
import { own } from '../model/records';
import { entrySpec } from '../model/sources';
import { useWorkspace } from '../workspace';
import { Button } from './button';
import { showDialog } from './dialog';
import { chooseFiles } from './file-input';

/** One sound is tried at a time. */
const playing = signal<{ name: string; audio: HTMLAudioElement } | undefined>(undefined);

function stop(name = playing.value?.name): void {
  if (playing.value?.name !== name) return;
  playing.value?.audio.pause();
  playing.value = undefined;
}

/** Plays one of the level's sounds, or a stock one. */
export function PlayButton({ name }: { name: string }): JSX.Element {
  const { editor, session } = useWorkspace();
  const isPlaying = playing.value?.name === name;
  useEffect(() => () => stop(name), [name]);
  async function play(): Promise<void> {
    const sound = own(editor.level.sounds, name) ?? (await stockSound(name));
    if (!sound) throw new Error('the level has no such sound');
    const { src, volume = 1 } = entrySpec(sound);
    await session.sounds.load({ sound });
    const url = own(session.sounds.decoded.value, src);
    if (!url) throw new Error(session.sounds.failures.value.get(src) ?? 'it is still being read');
    const audio = Object.assign(new Audio(url), { volume, onended: () => stop(name) });
    stop();
    playing.value = { name, audio };
    await audio.play();
  }
  function fail(error: Error): void {
    if (error.name === 'AbortError') return;
    stop(name);
    editor.say(`“${name}” cannot be played: ${error.message}`, true);
  }
  return (
    <Button
      icon={isPlaying ? Square : Play}
      label={`${isPlaying ? 'Stop' : 'Play'} ${name}`}
      onClick={() => (isPlaying ? stop() : play().catch(fail))}
    />
  );
}

function Picker({ current, answer }: { current?: string; answer: (name: string) => void }): JSX.Element {
  const { editor, session } = useWorkspace();
  async function take(name: string): Promise<void> {
    const stock = !own(editor.level.sounds, name) && (await stockSound(name));
    if (stock) editor.spareSounds = { ...editor.spareSounds, [name]: stock };
    answer(name);
  }
  async function add(): Promise<void> {
    const [name] = await addSounds(session, await chooseFiles('audio/*'));
    if (name !== undefined) answer(name);
  }
  return (
    <>
      <ul class="sounds">
        {[...new Set([...Object.keys(editor.level.sounds ?? {}), ...STOCK_SOUNDS])].map((name) => (
          <li key={name}>
            <PlayButton name={name} />
            <Button text={name} pressed={name === current} onClick={() => take(name)} />
          </li>
        ))}
      </ul>
      <footer>
        <Button class="framed" text="Silence" onClick={() => answer('')} />
        <Button class="framed" text="Add a file…" onClick={add} />
      </footer>
    </>
  );
}

export function pickSound(label: string, current: string | undefined): Promise<string | undefined> {
  return showDialog<string>(label, (answer) => <Picker current={current} answer={answer} />);
}

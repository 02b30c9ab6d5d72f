import { type JSX, render } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { SCENE_NAMES } from '../../bench/scenes';
import { formatFigure, milliseconds, ratio } from '../../bench/table';
import { SIZES } from '../../bench/workloads/frames';
import { FrameTimes, PassTimes } from './charts';
import { addressOf, type Choice, choiceIn, seedFrom } from './choice';
import { experiment, type Results } from './experiment';
import { RIVALS } from './rivals';

function Lab(): JSX.Element {
  const [choice, setChoice] = useState(() => choiceIn(location.search));
  const [run, setRun] = useState<AbortController>();
  const [pictures, setPictures] = useState<Record<string, ImageData>>({});
  const [progress, setProgress] = useState(0);
  const [results, setResults] = useState<Results>();
  const [failure, setFailure] = useState('');

  function stop(): void {
    run?.abort();
    setRun(undefined);
  }

  function clear(): void {
    stop();
    setPictures({});
    setProgress(0);
    setResults(undefined);
    setFailure('');
  }

  function choose(changes: Partial<Choice>): void {
    const chosen = { ...choice, ...changes };
    clear();
    setChoice(chosen);
    history.replaceState(null, '', addressOf(chosen));
  }

  async function start(): Promise<void> {
    clear();
    const started = new AbortController();
    const { signal } = started;
    setRun(started);
    // A frame's pixels are only borrowed.
    const onPicture = (rival: string, picture: ImageData): void =>
      setPictures((others) => ({ ...others, [rival]: new ImageData(picture.data.slice(), picture.width) }));
    try {
      setResults(await experiment(choice, { signal, onPicture, onProgress: setProgress }));
    } catch (error) {
      if (signal.aborted) return;
      setFailure((error as Error).message);
    }
    setRun(undefined);
  }

  const picker = (label: string, field: 'scene' | 'size', names: string[]): JSX.Element => (
    <label>
      {label}
      <select value={choice[field]} onChange={(event) => choose({ [field]: event.currentTarget.value })}>
        {names.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </label>
  );

  return (
    <>
      <h1>WebAssembly against JavaScript</h1>
      <p class="about">
        Four renderers take turns on the same scene and camera path, on one core of this device. The classic
        one draws only walled rooms and mazes with 64-pixel textures and a light for each cell: it has no sky,
        heights, sprites, fences, fog or depth.
      </p>
      <div class="choices">
        {picker('Scene', 'scene', SCENE_NAMES)}
        {picker('Resolution', 'size', Object.keys(SIZES))}
        <label>
          Seed
          <input
            type="number"
            min={1}
            value={choice.seed}
            onChange={(event) => choose({ seed: seedFrom(event.currentTarget.value) })}
          />
        </label>
        <button class="button primary" onClick={run ? stop : start}>
          {run ? 'Stop' : 'Run'}
        </button>
        <progress aria-label="Progress" value={progress} hidden={!run} />
      </div>
      <p role="alert">{failure}</p>
      <ul class="rivals">
        {Object.keys(RIVALS).map((name) => (
          <Rival
            key={name}
            name={name as keyof typeof RIVALS}
            picture={pictures[name]}
            isLeftOut={!!pictures.simd && !pictures[name]}
            results={results}
          />
        ))}
      </ul>
      {results && <Details {...results} />}
    </>
  );
}

interface RivalProps {
  name: keyof typeof RIVALS;
  picture: ImageData | undefined;
  isLeftOut: boolean;
  results: Results | undefined;
}

function Rival({ name, picture, isLeftOut, results }: RivalProps): JSX.Element {
  const { title, about, color } = RIVALS[name];
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => picture && canvas.current!.getContext('2d')!.putImageData(picture, 0, 0), [picture]);
  const { [name]: own, simd, baseline } = results?.timings ?? {};
  return (
    <li style={{ '--own': color }}>
      <div class="picture">
        {picture && (
          <canvas
            ref={canvas}
            width={picture.width}
            height={picture.height}
            role="img"
            aria-label={`Drawn by ${title}`}
          />
        )}
        {!picture && (isLeftOut ? 'It cannot draw this scene.' : 'Not drawn yet.')}
      </div>
      <h2>{title}</h2>
      <p>{about}</p>
      {own && <p class="time">{formatFigure(milliseconds(own))}</p>}
      {own && baseline && own !== baseline && (
        <p>{formatFigure(ratio(baseline, own))} the classic one’s speed</p>
      )}
      {own && own !== simd && <p>{formatFigure(ratio(own, simd))} the time of SIMD</p>}
    </li>
  );
}

function Details(results: Results): JSX.Element {
  const json = JSON.stringify(results, undefined, 2);
  return (
    <div class="details">
      <section>
        <h2>Frame times</h2>
        <FrameTimes {...results} />
      </section>
      <section>
        <h2>A SIMD frame, by pass</h2>
        <PassTimes {...results} />
        <a
          class="button"
          download="tilecast-lab.json"
          href={`data:application/json,${encodeURIComponent(json)}`}
        >
          Save the results as JSON
        </a>
      </section>
    </div>
  );
}

render(<Lab />, document.querySelector('main')!);

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Neighbour } from '../files/protocol';
import type { Exit } from '../tools/link';
import { useWorkspace } from '../workspace';
import { Button } from './button';
import { showDialog } from './dialog';

function Picker({ answer }: { answer: (exit: Exit) => void }): JSX.Element {
  const { session } = useWorkspace();
  const [neighbours, setNeighbours] = useState<Neighbour[]>([]);
  const [path, setPath] = useState('');
  useEffect(() => {
    // The path can still be typed, and the page already says when the server is away.
    session.home.neighbours?.().then(setNeighbours, () => {});
  }, []);
  const others = neighbours.filter(({ name }) => name !== session.name.value);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        answer({ level: path.trim() });
      }}
    >
      {others.length === 0 && <p class="faint">Type the other level’s path from this one, or its URL.</p>}
      <div class="choices">
        {others.flatMap(({ name, starts }) => [
          <Button key={name} text={name} onClick={() => answer({ level: name })} />,
          ...starts.map((start) => (
            <Button
              key={`${name}/${start}`}
              text={`${name} › ${start}`}
              onClick={() => answer({ level: name, start })}
            />
          )),
        ])}
      </div>
      <div class="row">
        <input
          type="text"
          required
          aria-label="Path of the level"
          placeholder="other.json"
          onInput={({ currentTarget }) => setPath(currentTarget.value)}
        />
        <button class="primary">Lead there</button>
      </div>
    </form>
  );
}

export function pickExit(): Promise<Exit | undefined> {
  return showDialog<Exit>('Where does it lead?', (answer) => <Picker answer={answer} />);
}

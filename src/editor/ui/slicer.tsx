import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Image } from 'tilecast';
import { likelySlicing, MOST_SLICES, slicesOf, type Slicing } from '../model/slices';
import { Form } from '../form/form';
import type { Schema } from '../model/declarations';
import { Button } from './button';
import { showDialog } from './dialog';

type Answer = Slicing | 'whole';

const pixels = (minimum: number): Schema => ({ type: 'integer', minimum, maximum: 4096 });
const SLICING: Schema = {
  properties: { width: pixels(1), height: pixels(1), margin: pixels(0), spacing: pixels(0) },
  required: ['width', 'height', 'margin', 'spacing'],
};

function Slicer({
  src,
  sheet,
  answer,
}: {
  src: string;
  sheet: Image;
  answer: (answer: Answer) => void;
}): JSX.Element {
  const [slicing, setSlicing] = useState(likelySlicing(sheet));
  const slices = slicesOf(sheet, slicing);
  const isTooMany = slices.length > MOST_SLICES;
  return (
    <>
      <p class="faint">
        Use these {sheet.width}×{sheet.height} pixels as one texture, or slice them into tiles of this size.
      </p>
      <Form
        owner="sheet"
        schema={SLICING}
        value={slicing}
        onChange={(value) => setSlicing(value as unknown as Slicing)}
      />
      <svg
        class="sheet"
        viewBox={`0 0 ${sheet.width} ${sheet.height}`}
        role="img"
        aria-label="The sheet and its slices"
      >
        <image href={src} width={sheet.width} height={sheet.height} />
        {slices.map((area, index) => (
          <rect key={index} {...area} />
        ))}
      </svg>
      <footer>
        <Button class="framed" text="Use it whole" onClick={() => answer('whole')} />
        <Button
          class="primary"
          text={isTooMany ? `Over ${MOST_SLICES} tiles` : `Slice into ${slices.length}`}
          disabled={isTooMany || slices.length === 0}
          onClick={() => answer(slicing)}
        />
      </footer>
    </>
  );
}

export function askToSlice(name: string, src: string, sheet: Image): Promise<Answer | undefined> {
  return showDialog<Answer>(`Add ${name}`, (answer) => <Slicer src={src} sheet={sheet} answer={answer} />);
}

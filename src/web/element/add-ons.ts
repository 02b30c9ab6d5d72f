// What the element adds to its view. An add-on is one module and one row here.
import type { View } from '../api';
import { displayOptions } from './attributes';
import type { TileCastElement } from './element';
import { addFullscreenButton } from './fullscreen';

export interface Stage {
  tag: TileCastElement;
  /** The row of buttons in the element's corner. */
  buttons: HTMLElement;
}

/** Returns what takes it away again. */
type Start = (view: View, stage: Stage) => () => void;

interface AddOn {
  /** Asked whenever an attribute or the level changes. */
  isWanted(tag: TileCastElement, view: View): boolean;
  /** An `import()` here keeps the module out of the pages that do not want it. */
  load(): Start | Promise<Start>;
}

const ADD_ONS: AddOn[] = [
  {
    isWanted: (tag) => tag.controls && tag.ownerDocument.fullscreenEnabled,
    load: () => addFullscreenButton,
  },
  {
    isWanted: (tag) => tag.minimap && tag.getAttribute('minimap') !== 'seen',
    load: () => import('../overlays/map').then((module) => (view) => module.showMinimap(view)),
  },
  {
    isWanted: (tag) => tag.getAttribute('minimap') === 'seen',
    load: () => import('../overlays/automap').then((module) => module.showAutomap),
  },
  {
    isWanted: (tag) => displayOptions(tag).adaptive,
    load: () => import('../adaptive').then((module) => (view) => module.adaptResolution(view)),
  },
  {
    isWanted: (_, view) => !!view.engine.level?.sounds,
    // A level plays on without its sound.
    load: () =>
      import('../../audio/add-on').then(
        (module) => module.addSound,
        (error) => (console.warn(error), () => () => {}),
      ),
  },
];

/** Returns a function that starts the add-ons that are wanted, and stops the others. All stop with the view. */
export function manageAddOns(view: View, stage: Stage): () => Promise<unknown> {
  const running = new Map<AddOn, () => void>();

  async function update(addOn: AddOn): Promise<void> {
    const isWanted = (): boolean => stage.tag.view === view && addOn.isWanted(stage.tag, view);
    if (isWanted()) {
      const start = await addOn.load();
      if (isWanted() && !running.has(addOn)) running.set(addOn, start(view, stage));
    } else {
      running.get(addOn)?.();
      running.delete(addOn);
    }
  }

  view.on('destroy', () => running.forEach((stop) => stop()));
  return () => Promise.all(ADD_ONS.map(update));
}

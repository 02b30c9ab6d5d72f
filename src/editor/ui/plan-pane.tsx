import { Maximize, ZoomIn, ZoomOut } from 'lucide';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { mapSize } from 'tilecast';
import { labelOf } from '../form/hints';
import { contains } from '../model/shapes';
import { Board } from '../plan/board';
import { type Layer, LAYERS } from '../tools/brushes';
import { useWorkspace } from '../workspace';
import { Button } from './button';
import { PlanBar } from './plan-bar';
import { isForPage } from './shortcuts';
import { StoreyPicker } from './storey-picker';

const ZOOM_STEP = 1.4;

const LAYER_HELP: Record<Layer, string> = {
  wall: 'Paint blocks',
  floor: 'Paint floors, and their height',
  ceiling: 'Paint ceilings, and their height',
  upper: 'Paint what rises from blocks and ceilings',
  light: 'Paint the cells’ own light',
  tile: 'Paint whole tiles, with every field',
};

function ToolHeading(): JSX.Element {
  const { editor } = useWorkspace();
  const tool = editor.tool.value;
  const layers = tool.brush === 'layer' ? LAYERS : tool.layers;
  const chosen = layers?.find((layer) => layer === editor.layer.value) ?? layers?.[0];
  return (
    <>
      <h2>{tool.name}</h2>
      {layers && (
        <div class="segments" role="group" aria-label="What to paint">
          {layers.map((layer) => (
            <Button
              key={layer}
              text={labelOf(layer)}
              label={`${tool.layers ? 'Raise' : 'Paint'} ${layer}s`}
              title={tool.layers ? undefined : LAYER_HELP[layer]}
              pressed={layer === chosen}
              onClick={() => (editor.layer.value = layer)}
            />
          ))}
        </div>
      )}
    </>
  );
}

function Position(): JSX.Element {
  const { editor } = useWorkspace();
  const cursor = editor.cursor.value;
  const size = mapSize(editor.level.map);
  const isOnMap = cursor && contains(size, cursor);
  return (
    <span class="position">
      {isOnMap ? `${Math.floor(cursor.x)}, ${Math.floor(cursor.y)}` : `${size.width} × ${size.height}`}
    </span>
  );
}

export function PlanPane(): JSX.Element {
  const workspace = useWorkspace();
  const canvas = useRef<HTMLCanvasElement>(null);
  const board = useRef<Board>(undefined);
  const zoomIn = (): void => board.current!.zoomBy(ZOOM_STEP);
  const zoomOut = (): void => board.current!.zoomBy(1 / ZOOM_STEP);
  const fit = (): void => void (workspace.editor.destination.value = {});
  useEffect(() => {
    board.current = new Board(canvas.current!, workspace);
    const keys: Record<string, () => void> = { '+': zoomIn, '=': zoomIn, '-': zoomOut, '0': fit };
    addEventListener('keydown', (event) => isForPage(event, workspace.editor) && keys[event.key]?.());
  }, []);
  return (
    <section class="plan" aria-label="Plan">
      <header>
        <ToolHeading />
        <Position />
        <Button icon={ZoomOut} label="Zoom out" shortcut="-" onClick={zoomOut} />
        <Button icon={ZoomIn} label="Zoom in" shortcut="+" onClick={zoomIn} />
        <Button icon={Maximize} label="Show the whole map" shortcut="0" onClick={fit} />
      </header>
      <div class="frame">
        <canvas
          ref={canvas}
          tabIndex={0}
          role="application"
          aria-label="Plan. The arrows move a cursor, and Enter uses the tool there."
        />
        <StoreyPicker />
        <PlanBar />
      </div>
    </section>
  );
}

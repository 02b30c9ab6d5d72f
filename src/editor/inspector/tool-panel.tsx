import type { JSX } from 'preact';
import { Form } from '../form/form';
import { only, type Schema, schemaOf, TILE, without } from '../model/declarations';
import { type BrushName, LAYER_FIELDS } from '../tools/brushes';
import { useWorkspace } from '../workspace';

interface Settings {
  owner: string;
  schema: Schema;
  shown?: string[];
}

const layer = (fields: string[], shown = fields): Settings => ({
  owner: 'tile',
  schema: only(TILE, fields),
  shown,
});
const thing = (list: Parameters<typeof schemaOf>[0], shown?: string[]): Settings => ({
  owner: list,
  schema: without(schemaOf(list), ['x', 'y', 'storey', 'side', 'path']),
  shown,
});

const SETTINGS: Record<BrushName, Settings> = {
  wall: layer(LAYER_FIELDS.wall, ['wall', 'height', 'upper']),
  floor: layer(LAYER_FIELDS.floor),
  ceiling: layer(LAYER_FIELDS.ceiling),
  upper: layer(LAYER_FIELDS.upper),
  light: layer(LAYER_FIELDS.light),
  room: layer(LAYER_FIELDS.room),
  steps: layer(['floor', 'faces'], ['floor']),
  lift: layer(['floor', 'faces'], ['floor']),
  roof: layer(['floor', 'wall']),
  tile: { owner: 'tile', schema: TILE, shown: ['wall', 'floor', 'ceiling'] },
  door: { owner: 'door', schema: TILE.properties!.door },
  thinWall: thing('walls'),
  sprite: thing('sprites'),
  lamp: thing('lights'),
  decal: thing('decals', []),
  switch: thing('decals', []),
  terminal: thing('decals', []),
};

/** The settings of the tool in hand: what it will make. */
export function ToolPanel(): JSX.Element {
  const { editor } = useWorkspace();
  const name = editor.brushName;
  return (
    <>
      <p class="lead">{editor.tool.value.hint}</p>
      {name && (
        <Form
          key={name}
          {...SETTINGS[name]}
          value={editor.brushes.value[name]}
          onChange={(brush) => editor.setBrush(name, brush)}
        />
      )}
    </>
  );
}

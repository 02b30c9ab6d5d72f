// All that has a shortcut but the tools. The buttons, the keys and the help are made from this one table.
import { Building2, ClipboardPaste, Copy, CopyPlus, FilePlus, FlipHorizontal2, FlipVertical2 } from 'lucide';
import { FolderOpen, type IconNode, Package, Play, Redo2, RotateCcw, RotateCw, Save, SaveAll } from 'lucide';
import { Scissors, Trash2, Undo2 } from 'lucide';
import { mapSize } from 'tilecast';
import { byName } from '../files/chosen';
import { exportPage } from '../files/export';
import { takeIn } from '../files/intake';
import { openUrl } from '../files/open';
import { isEmpty, NOTHING } from '../model/clip';
import { type Transform, TURNS } from '../model/transform';
import { SELECT } from '../tools/select';
import type { Workspace } from '../workspace';
import { chooseFiles } from './file-input';

export interface Command {
  name: string;
  title?: string;
  icon?: IconNode;
  keys: string[];
  /** Whether its keys work while the user is typing in a field. */
  worksInFields?: boolean;
  isReady?(workspace: Workspace): boolean;
  /** What it would act on, for its tooltip. */
  object?(workspace: Workspace): string | undefined;
  run(workspace: Workspace): unknown;
}

const hasSelection = ({ editor }: Workspace): boolean => !isEmpty(editor.selection.value);

function play({ editor }: Workspace, from: 'start' | 'camera'): void {
  editor.putDown();
  editor.playing.value = !editor.playing.value && from;
}

const turning = (name: string, icon: IconNode, key: string, turn: Transform): Command => ({
  name,
  icon,
  keys: [key],
  isReady: (workspace) => hasSelection(workspace) || !!workspace.editor.floating.value,
  run: ({ editor }) => editor.mover.turn(name, turn),
});

export const COMMANDS = {
  new: {
    name: 'New',
    title: 'Start a new level',
    icon: FilePlus,
    keys: [],
    run: ({ session }) => session.startAfresh(),
  },
  open: {
    name: 'Open',
    title: 'Open a Tilecast level, Tiled map, LDtk project or grid; choose its images with it',
    icon: FolderOpen,
    keys: ['Ctrl+O'],
    worksInFields: true,
    async run({ session }) {
      const files = await chooseFiles();
      if (files.length > 0) await takeIn(session, byName(files));
    },
  },
  example: {
    name: 'Example',
    title: 'Open a finished street',
    icon: Building2,
    keys: [],
    run: ({ session, example }) => session.open(() => openUrl(example!)),
  },
  save: {
    name: 'Save',
    icon: Save,
    keys: ['Ctrl+S'],
    worksInFields: true,
    run: ({ session }) => session.save(),
  },
  saveAs: {
    name: 'Save as',
    title: 'Save under another name, and go on with that file',
    icon: SaveAll,
    keys: ['Ctrl+Shift+S'],
    worksInFields: true,
    run: ({ session }) => session.saveAs(),
  },
  export: {
    name: 'Export',
    title: 'Export one HTML file that plays anywhere',
    icon: Package,
    keys: ['Ctrl+E'],
    run: ({ session }) => exportPage(session),
  },
  undo: {
    name: 'Undo',
    icon: Undo2,
    keys: ['Ctrl+Z'],
    isReady: ({ editor }) => !!editor.history.last.value,
    object: ({ editor }) => editor.history.last.value?.label,
    run: ({ editor }) => editor.travel('undo'),
  },
  redo: {
    name: 'Redo',
    icon: Redo2,
    keys: ['Ctrl+Shift+Z', 'Ctrl+Y'],
    isReady: ({ editor }) => !!editor.history.next.value,
    object: ({ editor }) => editor.history.next.value?.label,
    run: ({ editor }) => editor.travel('redo'),
  },
  cut: {
    name: 'Cut',
    icon: Scissors,
    keys: ['Ctrl+X'],
    isReady: hasSelection,
    run: ({ editor }) => editor.mover.cut(),
  },
  copy: {
    name: 'Copy',
    icon: Copy,
    keys: ['Ctrl+C'],
    isReady: hasSelection,
    run: ({ editor }) => editor.mover.copy(),
  },
  paste: {
    name: 'Paste',
    icon: ClipboardPaste,
    keys: ['Ctrl+V'],
    isReady: ({ editor }) => !!editor.mover.clipboard.value,
    run({ editor }) {
      editor.choose(SELECT);
      editor.mover.paste();
    },
  },
  duplicate: {
    name: 'Duplicate',
    icon: CopyPlus,
    keys: ['Ctrl+D'],
    isReady: hasSelection,
    run({ editor }) {
      editor.choose(SELECT);
      editor.mover.duplicate();
    },
  },
  turnLeft: turning('Turn left', RotateCcw, 'Shift+Q', TURNS.anticlockwise),
  turnRight: turning('Turn right', RotateCw, 'Q', TURNS.clockwise),
  flipEastWest: turning('Flip east to west', FlipVertical2, 'Z', TURNS.flipEastWest),
  flipNorthSouth: turning('Flip north to south', FlipHorizontal2, 'Shift+Z', TURNS.flipNorthSouth),
  storeyUp: {
    name: 'Storey above',
    keys: [']'],
    run: ({ editor }) => editor.goToStorey(editor.storey.value + 1),
  },
  storeyDown: {
    name: 'Storey below',
    keys: ['['],
    run: ({ editor }) => editor.goToStorey(editor.storey.value - 1),
  },
  delete: {
    name: 'Delete',
    icon: Trash2,
    keys: ['Delete', 'Backspace'],
    isReady: hasSelection,
    run: ({ editor }) => editor.delete(),
  },
  selectAll: {
    name: 'Select all',
    keys: ['Ctrl+A'],
    run({ editor }) {
      editor.choose(SELECT);
      editor.selectArea({ x: 0, y: 0, storey: editor.storey.value, ...mapSize(editor.level.map) });
    },
  },
  escape: {
    name: 'Cancel, or select nothing',
    keys: ['Escape'],
    run({ editor }) {
      if (editor.isDragging) return editor.cancel();
      editor.selection.value = NOTHING;
      editor.choose(SELECT);
    },
  },
  play: { name: 'Play', icon: Play, keys: ['P'], run: (workspace) => play(workspace, 'start') },
  playHere: {
    name: 'Play from the camera',
    keys: ['Shift+P'],
    run: (workspace) => play(workspace, 'camera'),
  },
} satisfies Record<string, Command>;

export const TURN_COMMANDS = [
  COMMANDS.turnLeft,
  COMMANDS.turnRight,
  COMMANDS.flipEastWest,
  COMMANDS.flipNorthSouth,
];

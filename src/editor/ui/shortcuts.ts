import type { Editor } from '../editor';
import { TOOLS } from '../tools';
import { WALKING_KEYS } from '../view/flight';
import type { Workspace } from '../workspace';
import { type Command, COMMANDS } from './commands';
import { isAsking } from './dialog';
import { showHelp } from './help';

function fieldOf(event: KeyboardEvent): HTMLElement | undefined {
  const [target] = event.composedPath();
  const isField =
    target instanceof HTMLElement &&
    target.matches('textarea, select, input:not([type=checkbox], [type=color])');
  return isField ? target : undefined;
}

/** Whether a key is a plain one that neither a field, a dialog nor the game has a claim on. */
export function isForPage(event: KeyboardEvent, editor: Editor): boolean {
  const isModified = event.ctrlKey || event.metaKey || event.altKey;
  return !isModified && !fieldOf(event) && !isAsking() && !editor.playing.value;
}

/** A key's letter or digit; by its position on layouts that have none there. */
function nameOf({ key, code }: KeyboardEvent): string {
  const name = /^[a-z]$/i.test(key) || !/^(Key|Digit)/.test(code) ? key : code.at(-1)!;
  return name.length === 1 ? name.toUpperCase() : name;
}

function chordOf(event: KeyboardEvent): string {
  const modifiers = [
    (event.ctrlKey || event.metaKey) && 'Ctrl',
    event.altKey && 'Alt',
    event.shiftKey && 'Shift',
  ];
  return [...modifiers.filter(Boolean), nameOf(event)].join('+');
}

export function listenForShortcuts(workspace: Workspace): void {
  const { editor } = workspace;
  addEventListener('keydown', (event) => {
    // On some layouts a key that walks has the letter of a command.
    const isWalking = WALKING_KEYS.includes(event.code) && isForPage(event, editor);
    if (isWalking || isAsking() || event.defaultPrevented || !event.key) return;
    const chord = chordOf(event);
    const field = fieldOf(event);
    const command: Command | undefined = Object.values<Command>(COMMANDS).find(({ keys }) =>
      keys.includes(chord),
    );
    if (editor.playing.value && command !== COMMANDS.save) {
      if (!field && !event.repeat && ['P', 'Shift+P', 'Escape'].includes(chord)) editor.playing.value = false;
    } else if (field && chord === 'Escape') {
      field.blur();
    } else if (
      command &&
      (!field || command.worksInFields || (chord.startsWith('Ctrl') && field.matches('select')))
    ) {
      event.preventDefault();
      // What has been typed so far counts.
      field?.blur();
      field?.focus();
      const isHeldToggle = event.repeat && !chord.startsWith('Ctrl');
      if (!isHeldToggle && (command.isReady?.(workspace) ?? true)) command.run(workspace);
    } else if (isForPage(event, editor)) {
      const tool = TOOLS.find(({ key }) => key.toUpperCase() === nameOf(event));
      if (event.key === '?') showHelp();
      else if (tool) editor.choose(tool);
    }
  });
}

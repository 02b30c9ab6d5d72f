import { TOOLS } from '../tools';
import { type Command, COMMANDS } from './commands';
import { showDialog } from './dialog';

type Rows = [what: string, keys: string][];

const MOVING: Rows = [
  ['Pan the plan', 'Right-drag, or Space and drag'],
  ['Zoom', 'Wheel, + and -'],
  ['Show the whole map', '0'],
  ['Move the camera', 'W A S D'],
  ['Turn it', 'Drag in the view'],
  ['Raise and lower it', 'PageUp, PageDown in the view'],
  ['Move a cursor on the plan', 'Arrows'],
  ['Use the tool there', 'Enter'],
  ['Move the selection', 'Shift and arrows'],
  ['Eyedropper, with any tool', 'Alt-click'],
];

export function showHelp(): void {
  const commands = Object.values<Command>(COMMANDS).filter(({ keys }) => keys.length > 0);
  const sections: Record<string, Rows> = {
    Tools: TOOLS.map(({ name, key }) => [name, key.toUpperCase()]),
    Commands: commands.map(({ name, keys }) => [name, keys[0]]),
    'Getting about': MOVING,
  };
  void showDialog('Keys', () => (
    <div class="help">
      {Object.entries(sections).map(([title, rows]) => (
        <table key={title}>
          <caption>{title}</caption>
          {rows.map(([what, keys]) => (
            <tr key={what}>
              <th scope="row">{what}</th>
              <td>
                <kbd>{keys}</kbd>
              </td>
            </tr>
          ))}
        </table>
      ))}
    </div>
  ));
}

import { Trash2 } from 'lucide';
import type { JSX } from 'preact';
import type { SoundSpec } from 'tilecast';
import { Form } from '../form/form';
import { TextInput } from '../form/inputs';
import { SOUND } from '../model/declarations';
import { own } from '../model/records';
import { renameSound } from '../model/sounds';
import { entrySpec, shortest } from '../model/sources';
import { Button } from '../ui/button';
import { PlayButton } from '../ui/sound-picker';
import { useWorkspace } from '../workspace';
import { applying } from './apply';

/** One entry of the level's sounds. */
export function SoundForm({ name }: { name: string }): JSX.Element {
  const { editor } = useWorkspace();
  const { level } = editor;
  function rename(other: string): void {
    if (other === '' || own(level.sounds, other)) editor.say('A sound needs a name of its own.', true);
    else editor.edit('Rename the sound', renameSound(level, name, other));
  }
  return (
    <div class="group" role="group" aria-label={`Sound ${name}`}>
      <header>
        Sound
        <TextInput
          name="name"
          owner="sounds"
          label="Its name"
          schema={{}}
          value={name}
          isRequired
          onChange={(other) => rename(other as string)}
        />
        <PlayButton name={name} />
        <Button
          class="remove"
          icon={Trash2}
          label="Remove this sound from all that plays it"
          onClick={() => editor.edit('Remove the sound', renameSound(level, name, undefined))}
        />
      </header>
      <Form
        owner="sounds"
        schema={SOUND}
        value={entrySpec(level.sounds![name])}
        onChange={applying<SoundSpec>(editor, 'Edit the sound', (spec) => ({
          ...level,
          sounds: { ...level.sounds, [name]: shortest(spec) },
        }))}
      />
    </div>
  );
}

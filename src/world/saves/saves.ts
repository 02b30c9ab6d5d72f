// A save holds what differs from the level, so its size follows the play, and it fits other edits of the level.
import { scaleFov } from '../../level/angles';
import { attempt, type Path, problemsError, type TilecastError } from '../../level/errors';
import { fingerprintOf } from '../../level/fingerprint';
import { environmentSchema, KIND_NAMES } from '../../level/schema';
import type { Environment } from '../../level/types';
import { validate } from '../../level/validate';
import type { Dropped, Restored, Save } from '../api';
import { copyOf } from '../json';
import type { Rule } from '../rules/rule';
import type { Rules, Saving } from '../rules/rules';
import type { State } from '../state/state';
import { changesOf, withChanges } from './changes';
import { isSameLevel, likenessOf } from './likeness';
import { partsOf } from './parts';
import { SAVE_VERSION, type SaveFile, saveSchemaOf } from './schema';
import { prepareTextures, restoreTextures, saveTextures } from './textures';
import { restoreThings, saveThings } from './things';
import { migrate, type SaveV1 } from './version-1';

export class Saves implements Saving {
  private readonly parts: Map<string, Rule>;
  private known: SaveFile['level'] | undefined;

  constructor(
    private readonly state: State,
    private readonly rules: Rules,
  ) {
    this.parts = partsOf(rules);
  }

  save(lens: number): Save {
    const { state, parts } = this;
    const { x, y, z, angle, pitch, fov } = state.camera;
    const file = copyOf<Omit<SaveFile, 'check'>>({
      version: SAVE_VERSION,
      level: this.likeness,
      steps: state.steps,
      camera: { x, y, z, angle, pitch, fov },
      lens,
      environment: changesOf(state.environment.origin, state.environment.spec),
      textures: saveTextures(state),
      added: Object.fromEntries(KIND_NAMES.map((kind) => [kind, state.lists[kind].added || undefined])),
      things: [],
      rules: Object.fromEntries([...parts].map(([name, rule]) => [name, rule.worldPart?.save()])),
    });
    // These are most of a save, and make their own copies where they need to.
    file.things = saveThings(state, parts);
    return { ...file, check: fingerprintOf(file) };
  }

  prepareRestore(save: Save, lens: number): () => Restored {
    const { state, parts } = this;
    const file = this.read(save);
    const dropped: Dropped[] = [];
    const textures = prepareTextures(state, file.textures, dropped);
    return () => {
      const drop = (kind: Dropped['kind'], reason: string | void): unknown =>
        reason && dropped.push({ kind, key: '', reason });
      state.steps = file.steps;
      restoreTextures(state, file.textures, textures);
      const { origin } = state.environment;
      let environment = origin;
      const revise = (): void => {
        const fields = withChanges(origin, file.environment);
        environment = state.checked<Environment>('environment', environmentSchema, undefined, fields, '');
      };
      drop('environment', attempt(revise));
      state.setEnvironment(environment);
      for (const kind of KIND_NAMES) state.lists[kind].added = file.added[kind] ?? 0;
      state.isRestoring = true;
      restoreThings(state, parts, file.things, dropped);
      state.isRestoring = false;
      Object.assign(state.camera, file.camera, { fov: scaleFov(file.camera.fov, lens / file.lens) });
      for (const [name, rule] of parts) drop('player', rule.worldPart?.restore(undefined, file.rules[name]));
      return { dropped };
    };
  }

  private get likeness(): SaveFile['level'] {
    return (this.known ??= likenessOf(this.state.level));
  }

  private read(save: Save): SaveFile {
    if (typeof save !== 'object' || save === null) {
      throw refusal(
        [],
        'expected the object that save() gave. If it was stored as text, JSON.parse it first.',
      );
    }
    if (save.version > SAVE_VERSION) {
      throw refusal(
        ['version'],
        `it is version ${save.version}, and this Tilecast reads ${SAVE_VERSION}. Upgrade Tilecast.`,
      );
    }
    const isWhole = save.check === fingerprintOf({ ...save, check: undefined });
    const current = save.version === 1 && 'check' in save ? this.migrated(save, isWhole) : save;
    // A copy, since `data` would otherwise stay shared with the caller's save. `withChanges` copies that of things.
    const { things, ...others } = current as SaveFile;
    const file = validate(saveSchemaOf(this.parts), { ...copyOf(others), things }, 'save', 'save');
    if (!isWhole) throw damaged();
    if (!isSameLevel(file.level, this.likeness)) throw ofAnotherLevel();
    return file;
  }

  private migrated(save: Save, isWhole: boolean): object {
    let parts: object | undefined;
    if (!isWhole) throw damaged();
    try {
      parts = migrate(save as unknown as SaveV1, this.state, this.rules.player.origin);
    } catch {
      throw damaged();
    }
    if (!parts) throw ofAnotherLevel();
    return { ...parts, version: SAVE_VERSION, level: this.likeness, check: '' };
  }
}

function damaged(): TilecastError {
  return refusal(['check'], 'the save has been damaged or edited since it was made.');
}

function ofAnotherLevel(): TilecastError {
  return refusal(['level'], 'it is from another level. Load the level that it was made in.');
}

function refusal(path: Path, message: string): TilecastError {
  return problemsError('save', 'save', [{ path, message }]);
}

import { SceneField } from '../../kernel/abi';
import { packLight } from '../../level/color';
import { environmentSchema } from '../../level/schema';
import type { Environment, Sky } from '../../level/types';
import { patched } from '../../level/validate';
import type { LiveEnvironment } from '../api';
import type { Scene } from './scene';
import { PLAIN_SKY } from './textures';

export class SceneEnvironment implements LiveEnvironment {
  spec: Environment = {};

  constructor(private readonly scene: Scene) {
    const { sky, ambient, fog, drawDistance } = scene.level;
    this.write(patched(environmentSchema, {}, { sky, ambient, fog, drawDistance }, 'level'));
  }

  set(fields: Environment): void {
    const spec = patched(environmentSchema, this.spec, fields, 'environment.set');
    const check = this.scene.checker();
    check.part('environment', spec, []);
    check.throwIfAny('argument', 'environment.set');
    this.assign(spec);
  }

  assign(spec: Environment): void {
    const isRelit = spec.ambient !== this.spec.ambient;
    this.write(spec);
    if (isRelit) this.scene.cells.relight();
  }

  private write(spec: Environment): void {
    const { kernel, address, textures } = this.scene;
    const { sky = PLAIN_SKY, fog, drawDistance = 100 } = (this.spec = spec);
    const { texture, repeat = 1, horizon = 1 }: Sky = typeof sky === 'string' ? { texture: sky } : sky;
    const near = fog?.near ?? 0;
    kernel.setFloat(address + SceneField.DrawDistance, drawDistance);
    kernel.setFloats(address + SceneField.FogNear, [near, fog ? 1 / (fog.far - near) : 0, repeat, horizon]);
    kernel.setInts(address + SceneField.Sky, [textures.address(texture), packLight(fog?.color ?? 0)]);
  }
}

import { shownTexture } from '../../level/solids';
import type { DecalSpec } from '../../level/types';
import { ListedThing } from './list';

/** A thing whose animation starts when it takes its texture. */
export abstract class AnimatedThing<Name extends 'sprite' | 'decal' | 'wall'> extends ListedThing<Name> {
  /** The time at which its animation began. */
  since = 0;
  /** The texture that it shows. */
  shown = '';

  play(animation: string, next?: string): void {
    const textures: Record<string, string> = { __proto__: null!, ...(this.fields as DecalSpec).animations };
    this.set({ texture: textures[animation] ?? animation, next: textures[next!] ?? next } as never);
    this.rewind(this.stage.time);
  }

  rewind(since: number): void {
    if (since === this.since || this.removed) return;
    this.since = since;
    this.assign(this.current());
  }

  /** Returns the texture to show. */
  protected takeTexture(): string {
    const texture = shownTexture(this.fields, this.fields.texture);
    if (texture !== this.shown) this.since = this.stage.time;
    return (this.shown = texture);
  }
}

import { batch, computed, effect, signal } from '@preact/signals';
import { type Level, mapSize, type Place } from 'tilecast';
import { type Clip, erase, NOTHING, type Selection } from './model/clip';
import { centerOf, thingsIn, vantageOn } from './model/geometry';
import { History } from './model/history';
import { withoutDeadLinks } from './model/ids';
import { type Area, cellOf, clamp, contains } from './model/shapes';
import { type Sounds, withSoundsFrom } from './model/sounds';
import { storeyCount, storeyOf } from './model/storeys';
import { type Textures, texturesOf, withTextures } from './model/textures';
import { cellRef, listOf, type Ref, specOf, type ThingRef, withTheirLights } from './model/things';
import { Mover } from './mover';
import { BRUSHES, type Brushes, brushesFollowing, type BrushName, type Layer } from './tools/brushes';
import type { Exit } from './tools/link';
import type { Gesture, Spot, Surface, Tool } from './tools/tool';

/** Where the editor's own camera is. `lift` is its height above the player's eye. */
export interface Pose extends Place {
  angle: number;
  pitch: number;
  lift: number;
}

/** What the plan can leave out. */
export type Hideable = Exclude<ThingRef['list'], 'player'> | 'links' | 'heights';

export const STEEPEST_PITCH = 45;

/** All that is being edited and how, with no page attached. */
export class Editor {
  readonly history: History;
  readonly mover = new Mover(this);
  readonly tool;
  readonly layer = signal<Layer>('wall');
  /** The one that the plan shows. */
  readonly storey = signal(0);
  readonly hidden = signal<ReadonlySet<Hideable>>(new Set());
  readonly brushes = signal<Brushes>(BRUSHES);
  /** Every tile of the sheets that the level's textures are cut from. */
  readonly tilesets = signal<Textures>({});
  /** Textures that join the level when they are first used. */
  readonly supply = computed((): Textures => ({ ...this.art, ...this.tilesets.value }));
  readonly camera = signal<Pose>({ x: 0.5, y: 0.5, angle: 0, pitch: 0, lift: 0 });
  readonly selection = signal<Selection & { surface?: Surface }>(NOTHING);
  /** The entry of `textures` or `legend` whose own fields are being edited. */
  readonly entry = signal<{ table: 'textures' | 'legend'; name: string } | undefined>(undefined);
  /** Where the pointer or the keyboard's cursor is on the map. */
  readonly cursor = signal<Place | undefined>(undefined);
  /** Where the plan was last asked to go; without `at`, it shows the whole map. */
  readonly destination = signal<{ at?: Place }>({});
  readonly playing = signal<false | 'start' | 'camera'>(false);
  readonly notice = signal<{ text: string; isError?: boolean } | undefined>(undefined);
  /** What to tell the user while an edit follows the pointer with no button held. A click finishes it. */
  readonly floating = signal<string | undefined>(undefined);
  /** The one thing or cell that is selected, when there is just one. */
  readonly subject = computed((): Ref | undefined => {
    const { area, things } = this.selection.value;
    if (area) return area.width * area.height === 1 ? cellRef(area) : undefined;
    return things.length === 1 ? things[0] : undefined;
  });
  /** Sounds that join the level when they are first used. */
  spareSounds: Sounds = {};
  /** Asks the user which level an exit leads to. The page supplies it. */
  askForExit = async (): Promise<Exit | undefined> => undefined;
  private gesture: { label: string; moves: Gesture | void } | undefined;

  constructor(
    level: Level,
    /** The stock textures. */
    readonly art: Textures,
    tool: Tool,
  ) {
    this.history = new History(level);
    this.tool = signal(tool);
    this.goToStart();
    effect(() => {
      this.follow(level, this.level);
      level = this.level;
    });
  }

  /** The level without any edit that is still under way. */
  get level(): Level {
    return this.history.committed.value;
  }

  get isDragging(): boolean {
    return !!this.gesture;
  }

  /** The settings of the tool in hand, if it has any. */
  get brushName(): BrushName | undefined {
    const { brush } = this.tool.value;
    return brush === 'layer' ? this.layer.value : brush;
  }

  get selected(): Clip {
    const { level } = this;
    const { area, things } = this.selection.value;
    return { level, area, things: withTheirLights(level, things) };
  }

  setBrush<Name extends BrushName>(name: Name, brush: Brushes[Name]): void {
    this.brushes.value = { ...this.brushes.value, [name]: brush };
  }

  /** Shows an edit that is under way. `uses` names the textures that it may need. */
  show(level: Level, uses: object | string[] = []): void {
    const names = Array.isArray(uses) ? uses : texturesOf(uses);
    this.history.shown.value = level === this.level ? level : withTextures(level, names, this.supply.value);
  }

  /** Makes an edit, as one step to undo. */
  edit(label: string, level: Level, uses?: object | string[]): void {
    batch(() => {
      this.endGesture();
      this.show(level, uses);
      this.commit(label);
    });
  }

  /** Takes a level just as it is, as one step to undo. */
  adopt(label: string, level: Level): void {
    batch(() => {
      this.cancel();
      this.history.commit(label, level);
    });
  }

  /** Puts another level in the place of this one. */
  replace(label: string, level: Level): void {
    this.selection.value = NOTHING;
    this.adopt(label, level);
    this.goToStart();
  }

  travel(way: 'undo' | 'redo'): void {
    const wasFloating = this.floating.value;
    this.cancel();
    if (wasFloating) return;
    const before = this.level;
    this.history[way]();
    // Things are selected by their places in their lists, which mean others once a list has changed length.
    const { area, things } = this.selection.value;
    const isStale = things.some(
      ({ list }) => listOf(before, list).length !== listOf(this.level, list).length,
    );
    if (isStale) this.selection.value = NOTHING;
    else if (area && things.length > 0) this.selectArea(area);
  }

  press(spot: Spot, tool = this.tool.value): void {
    if (this.floating.value) {
      this.floating.value = undefined;
      return this.drag(spot);
    }
    this.release();
    if (!contains(mapSize(this.level.map), spot) && !tool.worksOffMap) return;
    batch(() => (this.gesture = { label: tool.name, moves: tool.press(this, spot) }));
  }

  /** Starts an edit that follows the pointer until the next click. */
  float(label: string, hint: string, moves: Gesture): void {
    this.gesture = { label, moves };
    this.floating.value = hint;
  }

  drag(spot: Spot): void {
    batch(() => this.gesture?.moves?.(spot));
  }

  release(): void {
    const { gesture } = this;
    if (!gesture || this.floating.value) return;
    this.floating.value = gesture.moves?.awaits?.();
    if (this.floating.value) return;
    batch(() => {
      this.endGesture();
      this.commit(gesture.label);
      gesture.moves?.end?.();
    });
  }

  /** Finishes an edit where it is, even one that floats. */
  finish(): void {
    this.floating.value = undefined;
    this.release();
  }

  /** Gives up the edit that is under way. */
  cancel(): void {
    if (this.gesture) this.selection.value = NOTHING;
    this.endGesture();
    this.history.cancel();
  }

  /** Finishes a drag, or gives up what floats. */
  putDown(): void {
    if (this.floating.value) this.cancel();
    else this.release();
  }

  choose(tool: Tool): void {
    this.putDown();
    this.tool.value = tool;
    this.entry.value = undefined;
    if (!tool.keepsSelection) this.selection.value = NOTHING;
  }

  /** Takes the plan and the camera to a storey. */
  goToStorey(wanted: number): void {
    const storey = clamp(wanted, 0, storeyCount(this.history.shown.value) - 1);
    this.storey.value = storey;
    this.camera.value = { ...this.camera.value, storey };
    if (this.selection.value.area && !this.gesture) this.selection.value = NOTHING;
    const cursor = this.cursor.value;
    if (cursor && this.floating.value) this.drag({ ...cursor, storey });
  }

  select(ref: Ref, surface?: Surface): void {
    this.entry.value = undefined;
    this.storey.value = storeyOf(specOf(this.history.shown.value, ref) ?? {});
    if (ref.list !== 'map') return void (this.selection.value = { things: [ref] });
    const area = cellOf(ref);
    this.selection.value = {
      area,
      things: thingsIn(this.level, area).filter(({ list }) => list === 'decals'),
      surface,
    };
  }

  /** Selects an area with all that is in it. Unless it says otherwise, the storeys above it are part of it. */
  selectArea(given: Area): void {
    const area = { storeys: storeyCount(this.level) - storeyOf(given), ...given };
    this.selection.value = { area, things: thingsIn(this.level, area) };
  }

  delete(): void {
    const level = erase(this.level, this.selected);
    this.selection.value = NOTHING;
    this.edit('Delete', level);
  }

  /** Brings a thing into sight, on the plan and in the view. */
  reveal(ref: Ref): void {
    const at = centerOf(this.level, ref);
    this.storey.value = storeyOf(at);
    this.destination.value = { at };
    this.camera.value = { ...vantageOn(this.level, at), pitch: 0, lift: 0 };
  }

  say(text: string, isError = false): void {
    this.notice.value = { text, isError };
  }

  /** Every edit ends here, so none can leave a link to something that it removed. */
  private commit(label: string): void {
    const { level, unlinked } = withoutDeadLinks(this.level, this.history.shown.value);
    this.history.commit(label, withSoundsFrom(level, this.spareSounds));
    if (unlinked.length > 0)
      this.say(
        `Removed the links to ${unlinked
          .slice(0, 5)
          .map((id) => `“${id}”`)
          .join(', ')}.`,
      );
  }

  private endGesture(): void {
    this.gesture = this.floating.value = undefined;
  }

  private goToStart(): void {
    const { width, height } = mapSize(this.level.map);
    const { x, y, storey = 0, angle, pitch } = this.level.player ?? { x: width / 2, y: height / 2 };
    // The level may have errors.
    const tilt = clamp(Number(pitch) || 0, -STEEPEST_PITCH, STEEPEST_PITCH);
    this.camera.value = { x, y, angle: Number(angle) || 0, pitch: tilt, lift: 0 };
    this.goToStorey(storey);
    this.destination.value = {};
  }

  /** Lets go of whatever a change of the level has taken away. */
  private follow(before: Level, level: Level): void {
    const { area, things } = this.selection.peek();
    const top = storeyCount(level) - 1;
    const isGone =
      things.some((ref) => !specOf(level, ref)) ||
      (area &&
        (!contains(mapSize(level.map), { x: area.x + area.width - 1, y: area.y + area.height - 1 }) ||
          storeyOf(area) + (area.storeys ?? 1) - 1 > top));
    if (isGone) this.selection.value = NOTHING;
    if (this.storey.peek() > top) this.storey.value = top;
    if (storeyOf(this.camera.peek()) > top) this.camera.value = { ...this.camera.peek(), storey: top };
    // A brush may still name a sound that has been renamed or removed.
    if (before.sounds !== level.sounds) this.spareSounds = { ...this.spareSounds, ...before.sounds };
    if (before.textures !== level.textures)
      this.brushes.value = brushesFollowing(
        this.brushes.peek(),
        before.textures,
        level.textures,
        this.supply.peek(),
      );
  }
}

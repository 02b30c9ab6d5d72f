import { batch, computed, effect, signal } from '@preact/signals';
import { type Level, mapSize, type Point } from 'tilecast';
import { type Clip, cornerOf, erase, isEmpty, move, NOTHING, paste, type Selection } from './model/clip';
import { centerOf, vantageOn } from './model/geometry';
import { History } from './model/history';
import { cellOf, clamp, contains } from './model/shapes';
import { namesIn, type Textures, withTextures } from './model/textures';
import { cellRef, type Ref, specOf, thingsIn, withTheirLights } from './model/things';
import { BRUSHES, type Brushes, type BrushName, type Layer } from './tools/brushes';
import type { Gesture, Spot, Surface, Tool } from './tools/tool';

/** Where the editor's own camera is. `lift` is its height above the player's eye. */
export interface Pose extends Point {
  angle: number;
  pitch: number;
  lift: number;
}

export const STEEPEST_PITCH = 45;

/** All that is being edited and how, with no page attached. */
export class Editor {
  readonly history: History;
  readonly tool;
  readonly layer = signal<Layer>('wall');
  readonly brushes = signal<Brushes>(BRUSHES);
  readonly camera = signal<Pose>({ x: 0.5, y: 0.5, angle: 0, pitch: 0, lift: 0 });
  readonly selection = signal<Selection & { surface?: Surface }>(NOTHING);
  /** The entry of `textures` or `legend` whose own fields are being edited. */
  readonly entry = signal<{ table: 'textures' | 'legend'; name: string } | undefined>(undefined);
  /** Where the pointer or the keyboard's cursor is on the map. */
  readonly cursor = signal<Point | undefined>(undefined);
  /** Where the plan was last asked to go; without `at`, it shows the whole map. */
  readonly destination = signal<{ at?: Point }>({});
  readonly playing = signal<false | 'start' | 'camera'>(false);
  readonly notice = signal<{ text: string; isError?: boolean } | undefined>(undefined);
  readonly clipboard = signal<Clip | undefined>(undefined);
  /** The one thing or cell that is selected, when there is just one. */
  readonly subject = computed((): Ref | undefined => {
    const { area, things } = this.selection.value;
    if (area) return area.width * area.height === 1 ? cellRef(area) : undefined;
    return things.length === 1 ? things[0] : undefined;
  });
  private gesture: { label: string; moves: Gesture | void } | undefined;

  constructor(
    level: Level,
    /** Textures that join the level when they are first used. */
    readonly art: Textures,
    tool: Tool,
  ) {
    this.history = new History(level);
    this.tool = signal(tool);
    this.goToStart();
    effect(() => this.forgetWhatIsGone(this.history.committed.value));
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

  setBrush<Name extends BrushName>(name: Name, brush: Brushes[Name]): void {
    this.brushes.value = { ...this.brushes.value, [name]: brush };
  }

  /** Shows an edit that is under way. `uses` names the textures that it may need. */
  show(level: Level, uses: object | string[] = []): void {
    const names = Array.isArray(uses) ? uses : namesIn(uses);
    this.history.shown.value = level === this.level ? level : withTextures(level, names, this.art);
  }

  /** Makes an edit, as one step to undo. */
  edit(label: string, level: Level, uses?: object | string[]): void {
    this.gesture = undefined;
    batch(() => {
      this.show(level, uses);
      this.history.commit(label);
    });
  }

  /** Puts another level in the place of this one. That too can be undone. */
  replace(label: string, level: Level): void {
    this.cancel();
    this.selection.value = NOTHING;
    this.edit(label, level);
    this.goToStart();
  }

  travel(way: 'undo' | 'redo'): void {
    this.cancel();
    const before = this.level;
    this.history[way]();
    // Things are selected by their places in their lists, which mean others once a list has changed length.
    const isStale = this.selection.value.things.some(
      ({ list }) => list !== 'player' && before[list]?.length !== this.level[list]?.length,
    );
    if (isStale) this.selection.value = NOTHING;
  }

  press(spot: Spot, tool = this.tool.value): void {
    this.release();
    if (!contains(mapSize(this.level.map), spot) && !tool.worksOffMap) return;
    batch(() => (this.gesture = { label: tool.name, moves: tool.press(this, spot) }));
  }

  drag(spot: Spot): void {
    batch(() => this.gesture?.moves?.(spot));
  }

  release(): void {
    const { gesture } = this;
    this.gesture = undefined;
    if (!gesture) return;
    this.history.commit(gesture.label);
    gesture.moves?.end?.();
  }

  /** Gives up the drag that is under way. */
  cancel(): void {
    if (this.gesture) this.selection.value = NOTHING;
    this.gesture = undefined;
    this.history.cancel();
  }

  choose(tool: Tool): void {
    this.release();
    this.tool.value = tool;
    this.entry.value = undefined;
    if (!tool.keepsSelection) this.selection.value = NOTHING;
  }

  select(ref: Ref, surface?: Surface): void {
    this.entry.value = undefined;
    this.selection.value =
      ref.list === 'map' ? { area: cellOf(ref), things: [], surface } : { things: [ref] };
  }

  selectAll(): void {
    const area = { x: 0, y: 0, ...mapSize(this.level.map) };
    this.selection.value = { area, things: thingsIn(this.level, area) };
  }

  copy(): void {
    if (!isEmpty(this.selection.value)) this.clipboard.value = this.selected;
  }

  delete(): void {
    const level = erase(this.level, this.selected);
    this.selection.value = NOTHING;
    this.edit('Delete', level);
  }

  /** Pastes at the cursor, or else beside the original. */
  paste(clip = this.clipboard.value, at: Point | undefined | null = this.cursor.value): void {
    if (!clip || isEmpty(clip)) return;
    const corner = cornerOf(clip);
    const to =
      at && contains(mapSize(this.level.map), at) ? cellOf(at) : { x: corner.x + 1, y: corner.y + 1 };
    this.settle('Paste', paste(this.level, clip, { x: to.x - corner.x, y: to.y - corner.y }));
  }

  nudge(by: Point): void {
    this.settle('Move', { ...move(this.selected, by), things: this.selection.value.things });
  }

  get selected(): Clip {
    const { level } = this;
    const { area, things } = this.selection.value;
    return { level, area, things: withTheirLights(level, things) };
  }

  /** Brings a thing into sight, on the plan and in the view. */
  reveal(ref: Ref): void {
    const at = centerOf(this.level, ref);
    this.destination.value = { at };
    this.camera.value = { ...vantageOn(this.level, at), pitch: 0, lift: 0 };
  }

  say(text: string, isError = false): void {
    this.notice.value = { text, isError };
  }

  private settle(label: string, { level, area, things }: Clip): void {
    batch(() => {
      this.edit(label, level);
      this.selection.value = { area, things };
    });
  }

  private goToStart(): void {
    const { width, height } = mapSize(this.level.map);
    const { x, y, angle, pitch } = this.level.player ?? { x: width / 2, y: height / 2 };
    // The level may have errors.
    const tilt = clamp(Number(pitch) || 0, -STEEPEST_PITCH, STEEPEST_PITCH);
    this.camera.value = { x, y, angle: Number(angle) || 0, pitch: tilt, lift: 0 };
    this.destination.value = {};
  }

  private forgetWhatIsGone(level: Level): void {
    const { area, things } = this.selection.peek();
    const isGone = things.some((ref) => !specOf(level, ref)) || (area && !contains(mapSize(level.map), area));
    if (isGone) this.selection.value = NOTHING;
  }
}

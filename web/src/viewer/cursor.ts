import { nodePoint } from '../draw/merge-marks.ts';
import type { Scene } from '../draw/scene.ts';
import { clamp, type Point } from '../layout/projection.ts';
import { columnAt } from './columns.ts';
import { describeCell, describeNode, findPair } from './details.ts';
import { addBox } from './dom.ts';
import { KEY_HINT } from './keys.ts';
import type { Stage } from './stage.ts';
import { Tooltip } from './tooltip.ts';

/** Finding a farthest pair copies the data. With more numbers than this, it waits for a pause. */
const MOST_VALUES_AT_ONCE = 50_000;
const PAUSE_MS = 200;

/** The node under the pointer or the keyboard, and the words that go with it. */
export class Cursor {
  node?: number;
  /** Its two farthest rows, once they are known. */
  pair?: number[];
  readonly #stage: Stage;
  readonly #tooltip: Tooltip;
  readonly #voice: HTMLElement;
  readonly #onChange: () => void;
  /** Where the pointer is; or else what moved the cursor. */
  #at: Point | 'keyboard' | 'search' = 'keyboard';
  #pause?: ReturnType<typeof setTimeout>;

  /** Points are measured from the corner that `frame` shares with the stage. */
  constructor(frame: HTMLElement, stage: Stage, onChange: () => void) {
    this.#stage = stage;
    this.#onChange = onChange;
    this.#tooltip = new Tooltip(frame);
    this.#voice = Object.assign(addBox(frame, 'visually-hidden'), { ariaLive: 'polite' });
  }

  get byKeyboard(): boolean {
    return this.node !== undefined && this.#at === 'keyboard';
  }

  moveTo(node: number | undefined, at: Point | 'keyboard' | 'search' = 'keyboard'): void {
    const scene = this.#stage.viewport.layout?.scene;
    this.#at = at;
    if (node !== this.node) {
      [this.node, this.pair] = [node, undefined];
      clearTimeout(this.#pause);
      if (scene && node !== undefined) {
        const small = (scene.options.data?.values.length ?? 0) <= MOST_VALUES_AT_ONCE;
        this.#pause = setTimeout(() => this.#addPair(scene, node), small ? 0 : PAUSE_MS);
      }
      this.#onChange();
    }
    this.#describe();
    // The page itself scrolls where the figure is taller than the window.
    if (!Array.isArray(at)) this.#tooltip.element.scrollIntoView({ block: 'nearest' });
  }

  /** Keeps to its node once the picture has moved. A pointer is then over something else. */
  follow(): void {
    if (Array.isArray(this.#at)) this.moveTo(undefined);
    else this.#describe();
  }

  #describe(): void {
    const { layout, projection, view } = this.#stage.viewport;
    const cell = Array.isArray(this.#at) && columnAt(this.#stage.viewport, this.#at);
    if (cell && layout) {
      this.#tooltip.show(describeCell(layout.scene, cell), this.#at as Point, [-1, 0]);
      return;
    }
    if (this.node === undefined || !layout || !projection) {
      this.#tooltip.hide();
      this.#voice.textContent = '';
      return;
    }
    const lines = describeNode(layout.scene, this.node, this.pair);
    // Toward the root, the words cover neither the subtree nor its labels.
    const angle = (projection.outward(layout.scene.placement.position[this.node]) * Math.PI) / 180;
    const lean: Point = [-Math.cos(angle), -Math.sin(angle)];
    if (Array.isArray(this.#at)) {
      this.#tooltip.show(lines, this.#at, lean);
      return;
    }
    const [x, y] = nodePoint(layout.scene.placement, projection, this.node);
    this.#tooltip.show(
      lines,
      [clamp(x, 0, view.width), clamp(y, 0, view.height)],
      lean,
      this.byKeyboard ? KEY_HINT : undefined,
    );
    const words = lines.join('. ');
    if (this.#voice.textContent !== words) this.#voice.textContent = words;
  }

  async #addPair(scene: Scene, node: number): Promise<void> {
    // The other details stand without the pair, should there be no memory to find it.
    const pair = await findPair(scene, node).catch(() => undefined);
    const shown = this.#stage.viewport.layout?.scene.placement.tree;
    if (!pair || node !== this.node || shown?.left !== scene.placement.tree.left) return;
    this.pair = pair;
    this.#onChange();
    this.#describe();
  }
}

import type { Scene } from '../draw/scene.ts';
import type { Direction } from '../layout/walk.ts';

export const KEY_HINT = 'Arrows move, Enter selects, C collapses, F flips, + and − zoom';

export type Command =
  Direction | 'select' | 'collapse' | 'flip' | 'in' | 'out' | 'fit' | 'clear' | ColumnCommand;
export type ColumnCommand = 'wider' | 'narrower' | 'west' | 'east';

const COMMANDS: Record<string, Command> = {
  Enter: 'select',
  ' ': 'select',
  c: 'collapse',
  C: 'collapse',
  f: 'flip',
  F: 'flip',
  '+': 'in',
  '=': 'in',
  '-': 'out',
  '0': 'fit',
  Escape: 'clear',
};

const COLUMN_COMMANDS: Record<string, ColumnCommand> = {
  ArrowUp: 'wider',
  ArrowDown: 'narrower',
  ArrowLeft: 'west',
  ArrowRight: 'east',
};

const ARROWS: Record<string, [lying: Direction, upright: Direction]> = {
  ArrowLeft: ['root', 'previous'],
  ArrowRight: ['leaves', 'next'],
  ArrowUp: ['previous', 'root'],
  ArrowDown: ['next', 'leaves'],
};

/** What a key does in the tree. The browser keeps its own shortcuts. */
export function commandFor(
  event: KeyboardEvent,
  { orientation, heatmap }: Scene,
): Command | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  if (heatmap && event.shiftKey && event.key in COLUMN_COMMANDS) return COLUMN_COMMANDS[event.key];
  return COMMANDS[event.key] ?? ARROWS[event.key]?.[orientation === 'horizontal' ? 0 : 1];
}

import { expect, test } from 'vitest';
import { applyAttributes } from '../../web/src/element/attributes.ts';
import { dedent } from '../../web/src/element/source.ts';
import { ElementState } from '../../web/src/element/state.ts';
import { writeAnalysis } from '../../web/src/export/saved.ts';

const settings = (attributes, base) => applyAttributes(new Map(Object.entries(attributes)), base);

test('inline text loses the indentation of its markup', () => {
  expect(dedent('\n    a,b\n\n    1,2\n  ')).toBe('a,b\n\n1,2');
  expect(dedent(' \n ')).toBe('');
});

test('a tab-indented matrix keeps its empty corner cell', () => {
  expect(dedent('\n\t\t\ta\tb\n\t\ta\t0\t1\n\t\tb\t1\t0\n\t')).toBe('\ta\tb\na\t0\t1\nb\t1\t0');
});

test('attributes overrule saved settings and leave the rest', () => {
  const saved = {
    options: {},
    method: { linkage: 'ward', scale: 'range' },
    figure: { cut: { k: 2 } },
  };
  expect(
    settings({ linkage: 'Single', 'cut-height': '1.5', transpose: '', view: '' }, saved),
  ).toEqual({
    options: { transpose: true },
    method: { linkage: 'single', scale: 'range' },
    figure: { cut: { height: 1.5 } },
  });
});

test.each([
  ['k', '2.5', 'a whole number'],
  ['k', '0', 'a whole number'],
  ['cut-height', '1,5', 'a number'],
  ['view', 'map', 'one of tree, heatmap'],
])('%s="%s" is refused by name', (name, text, expected) => {
  expect(() => settings({ [name]: text })).toThrow(`${name}="${text}" should be ${expected}`);
});

const LINE = 'name,x,y\na,0,0\nb,1,1\nc,4,9';
const SAVED = writeAnalysis({
  text: LINE,
  options: { transpose: true },
  method: { metric: 'manhattan' },
  figure: { flipped: [0], title: 'Saved' },
});

test('a change to the figure keeps the data and the method as the same objects', () => {
  const state = new ElementState();
  const before = state.show(LINE);
  state.setAttribute('k', '2');
  const after = state.show(LINE);
  expect(after.figure).toEqual({ cut: { k: 2 } });
  expect(after.data).toBe(before.data);
  expect(after.method).toBe(before.method);
});

test('the reader overrules an attribute until it is set again', () => {
  const state = new ElementState();
  state.setAttribute('k', '2');
  state.adjust({ cut: { k: 3 } });
  expect(state.show(LINE).figure.cut).toEqual({ k: 3 });
  state.setAttribute('k', '2');
  expect(state.show(LINE).figure.cut).toEqual({ k: 2 });
});

test.each([
  ['method', (state) => state.setAttribute('linkage', 'single')],
  ['text', (state) => state.edit(`${LINE}\nd,2,2`)],
])('flips and wedges do not outlive a change of %s', (_, change) => {
  const state = new ElementState();
  state.adjust({ ...state.show(SAVED).figure, collapsed: [0] });
  expect(state.show(SAVED).figure).toEqual({ flipped: [0], collapsed: [0], title: 'Saved' });
  change(state);
  expect(state.show(SAVED).figure).toEqual({ title: 'Saved' });
});

test('a saved way of reading applies to its own table, edited or not, and to no other', () => {
  const state = new ElementState();
  state.edit(`${LINE}\nd,2,2`);
  expect(state.show(SAVED).data.labels).toEqual(['x', 'y']);
  state.edit('town,km,hours\nAsh,0,1\nElm,2,5\nOak,7,8');
  expect(state.show(SAVED).data.labels).toEqual(['Ash', 'Elm', 'Oak']);
});

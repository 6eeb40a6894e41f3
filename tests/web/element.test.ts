import { expect, test } from 'vitest';
import { applyAttributes } from '../../web/src/element/attributes.ts';
import { dedent } from '../../web/src/element/source.ts';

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

import { expect, test } from 'vitest';
import { Authorship } from '../../web/src/element/authorship.ts';
import { dedent } from '../../web/src/element/source.ts';
import { analysisOf } from '../../web/src/model/analysis.ts';
import { withAttributes } from '../../web/src/model/attributes.ts';
import { Store } from '../../web/src/state/store.ts';

const settings = (attributes, base) =>
  withAttributes(analysisOf('', base), Object.entries(attributes));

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
  ).toMatchObject({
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
  ['options', '{"header":1}', 'the options of parse'],
])('%s="%s" is refused by name', (name, text, expected) => {
  expect(() => settings({ [name]: text })).toThrow(`${name}="${text}" should be ${expected}`);
});

test('the reader overrules an attribute until it is set again', () => {
  const [store, authorship] = [new Store(), new Authorship()];
  const given = { analysis: analysisOf('name,x\na,0\nb,1\nc,4') };
  const set = (name, text) => {
    authorship.set(name, text);
    authorship.apply(store, given, 2);
    return store.analysis.figure.cut;
  };
  set('k', '2');
  store.patch({ figure: { cut: { k: 3 } } });
  expect(set('linkage', 'single')).toEqual({ k: 3 });
  expect(set('k', '2')).toEqual({ k: 2 });
});

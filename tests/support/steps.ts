import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../web/scripts/shell.mjs';

export const reference = (name) =>
  readFileSync(join(ROOT, `tests/fixtures/reference/${name}.csv`), 'utf8');

export const POINTS = 'Point,x,y\nA,0,0\nB,0,3\nC,4,3\nD,10,3\nE,10,1';

/** d(B, D) and d(D, F) are both √0.1, but not as doubles. */
export const HIDDEN_TIE =
  'Point,x,y\nA,2.1,2.0\nB,2.3,1.2\nC,1.9,1.0\nD,2.6,1.3\nE,2.0,1.9\nF,2.7,1.6';

/** The parts of the step view within a page or an element. */
export function stepView(scope) {
  const root = scope.locator('.steps');
  const button = (name) => root.getByRole('button', { name, exact: true });
  return {
    root,
    button,
    next: button('Next merge'),
    slider: root.getByRole('slider', { name: 'Step' }),
    sentence: root.getByRole('status'),
    moves: root.getByRole('list'),
    point: (label) => root.getByRole('button', { name: `${label} at ` }),
    /** The table's rows, each as its cells' texts. A smallest entry has a star, a tied one a tilde. */
    cells: () =>
      root.locator('tbody tr').evaluateAll((rows) =>
        rows.map((row) =>
          Array.from(row.querySelectorAll('td'), ({ textContent, title }) => {
            return textContent + ({ smallest: '*', tied: '~' }[title] ?? '');
          }),
        ),
      ),
  };
}

import { split } from '../split.ts';
import { opening, type Reader } from './format.ts';

/** As NumPy, Python, Mathematica and MATLAB write one. */
const ARRAY = /^\s*(?:[\w.]+\()?(?:\[\s*\[|\[\('|\{\{|\[[-\d., ]+;)/;
const POINTS = /^\s*(?:\[\s*)?\(-?[\d.]+(?:, ?-?[\d.]+)+\)[,\s]*\(/;

/** Rows in brackets, each over as many lines as it needs: NumPy's arrays, and points as (1, 2). */
export const readBrackets: Reader = (text) => {
  if (!ARRAY.test(opening(text)) && !POINTS.test(opening(text))) return undefined;
  const flat = text.replace(/^\s*[a-z][\w.]*|dtype=\w+|[[({,\r\n]/g, ' ');
  const grid = split(flat.replace(/[\])};]/g, '\n').replaceAll("'", '"'), ' ');
  grid.cells.original = false;
  return { grid, implied: { header: false, decimal: '.' }, findings: [{ fact: 'brackets' }] };
};

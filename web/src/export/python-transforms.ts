// The transforms in NumPy. Each changes the array x, and a filter also changes rows or columns.

import type { Scale } from '../model/method.ts';
import { type Margin, otherMargin, type Step } from '../model/transform.ts';
import { numberList } from './script.ts';

const AXES = { rows: 1, columns: 0 };

/** A statistic of each row or column, shaped to be set against x. */
const each = (statistic: string, of: Margin, more = ''): string =>
  `np.nan${statistic}(x, axis=${AXES[of]}${more}, keepdims=True)`;

export function scaled(scale: Exclude<Scale, 'none'>, of: Margin): string {
  const [centre, spread] =
    scale === 'zscore' ? [each('mean', of), each('std', of, ', ddof=1')] : ['low', 'high - low'];
  return `low, high = ${each('min', of)}, ${each('max', of)}
spread = np.where(low < high, ${spread}, np.inf)
x = (x - ${centre}) / spread`;
}

const shares = (of: Margin): string => `x / ${each('sum', of)}`;

const keep = (of: Margin, which: string): string => `keep = ${which}
x, ${of} = x[${of === 'rows' ? 'keep' : ':, keep'}], ${of}[keep]`;

function logarithm(base: number, plus: number): string {
  const shifted = plus ? `x ${plus < 0 ? '-' : '+'} ${Math.abs(plus)}` : 'x';
  if (base === 2 || base === 10) return `x = np.log${base}(${shifted})`;
  return `x = np.log(${shifted})${base === Math.E ? '' : ` / np.log(${base})`}`;
}

export function transformCode(step: Step, listed: number[]): string {
  const { of, plus, degree, to } = step;
  switch (step.name) {
    case 'log':
      return logarithm(step.base, plus);
    case 'root':
      return degree === 2 ? 'x = np.sqrt(x)' : `x = x ** (1 / ${degree})`;
    case 'presence':
      return 'x = np.heaviside(x, 0)';
    case 'total':
      return `x = ${shares(of)}${to === 1 ? '' : ` * ${to}`}`;
    case 'zscore':
      return scaled('zscore', of);
    case 'hellinger':
      return `x = np.sqrt(${shares(of)})`;
    case 'wisconsin':
      return `greatest = ${each('max', otherMargin(of))}
x = x / np.where(greatest > 0, greatest, 1)
x = ${shares(of)}`;
    case 'clr':
      return `${logarithm(Math.E, plus)}\nx = x - ${each('mean', of)}`;
    case 'present':
      return keep(of, `(x > ${step.above}).sum(axis=${AXES[of]}) >= ${step.least}`);
    case 'variable':
      return `# The last digits must not decide a tie.
spread = np.nan_to_num([float(f"{s:.12g}") for s in np.nanstd(x, axis=${AXES[of]}, ddof=1)])
${keep(of, `np.sort(np.argsort(-spread, kind="stable")[:${step.top}])`)}`;
    case 'keep':
    case 'drop':
      return keep(of, `${step.name === 'drop' ? '~' : ''}np.isin(${of}, [${numberList(listed)}])`);
  }
}

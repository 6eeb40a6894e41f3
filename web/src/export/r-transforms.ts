// The transforms in R. Each changes the matrix x, and a filter also changes rows or columns.

import type { Scale } from '../model/method.ts';
import { type Margin, otherMargin, type Step } from '../model/transform.ts';
import { numberList } from './script.ts';

const MARGINS = { rows: 1, columns: 2 };
const PREFIXES = { rows: 'row', columns: 'col' };

const SCALING = {
  zscore: '(v - mean(v, na.rm = TRUE)) / sd(v, na.rm = TRUE)',
  range: '(v - min(v, na.rm = TRUE)) / diff(range(v, na.rm = TRUE))',
};

export function scaled(scale: Exclude<Scale, 'none'>, of: Margin): string {
  const each = `apply(x, ${MARGINS[of]}, function(v) {
  if (length(unique(na.omit(v))) < 2) return(0 * v)
  ${SCALING[scale]}
})`;
  return `x[] <- ${of === 'rows' ? `t(${each})` : each}`;
}

const shares = (of: Margin): string =>
  `sweep(x, ${MARGINS[of]}, ${PREFIXES[of]}Sums(x, na.rm = TRUE), "/")`;

const shifted = (plus: number): string =>
  plus ? `x ${plus < 0 ? '-' : '+'} ${Math.abs(plus)}` : 'x';

const keep = (of: Margin, condition: string): string => `keep <- ${condition}
x <- x[${of === 'rows' ? 'keep, ' : ', keep'}, drop = FALSE]
${of} <- ${of}[keep]`;

export function transformCode(step: Step, listed: number[]): string {
  const { of, base, plus, degree, to } = step;
  const across = MARGINS[otherMargin(of)];
  switch (step.name) {
    case 'log':
      return `x <- log(${shifted(plus)}${base === Math.E ? '' : `, ${base}`})`;
    case 'root':
      return degree === 2 ? 'x <- sqrt(x)' : `x <- x^(1 / ${degree})`;
    case 'presence':
      return 'x <- 1 * (x > 0)';
    case 'total':
      return `x <- ${shares(of)}${to === 1 ? '' : ` * ${to}`}`;
    case 'zscore':
      return scaled('zscore', of);
    case 'hellinger':
      return `x <- sqrt(${shares(of)})`;
    case 'wisconsin':
      return `greatest <- apply(x, ${across}, max, 0, na.rm = TRUE)
x <- sweep(x, ${across}, ifelse(greatest > 0, greatest, 1), "/")
x <- ${shares(of)}`;
    case 'clr':
      return `x <- log(${shifted(plus)})
x <- sweep(x, ${MARGINS[of]}, ${PREFIXES[of]}Means(x, na.rm = TRUE))`;
    case 'present':
      return keep(of, `${PREFIXES[of]}Sums(x > ${step.above}, na.rm = TRUE) >= ${step.least}`);
    case 'variable':
      return `# The last digits must not decide a tie.
spread <- signif(apply(x, ${MARGINS[of]}, sd, na.rm = TRUE), 12)
spread[is.na(spread)] <- 0
${keep(of, `rank(-spread, ties.method = "first") <= ${step.top}`)}`;
    case 'keep':
    case 'drop':
      return keep(
        of,
        `${step.name === 'drop' ? '!' : ''}${of} %in% c(${numberList(listed.map((at) => at + 1))})`,
      );
  }
}

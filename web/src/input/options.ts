import { FarlinkError } from '../model/error.ts';
import { DECIMAL_MARKS, KINDS, type ParseOptions, ROLES, SEPARATORS } from '../model/reading.ts';

type Rule = [accepts: (value: unknown) => boolean, wanted: string];

const oneOf = (values: readonly unknown[]): Rule => [
  (value) => values.includes(value),
  values.map((value) => JSON.stringify(value)).join(' or '),
];
const isIndex = (value: unknown): boolean => Number.isInteger(value) && (value as number) >= 0;
const [isRole, roles] = oneOf(ROLES);
const yesOrNo = oneOf([true, false]);

const RULES: Record<keyof ParseOptions, Rule> = {
  kind: oneOf(KINDS),
  transpose: yesOrNo,
  header: yesOrNo,
  totals: yesOrNo,
  separator: oneOf(SEPARATORS),
  decimal: oneOf(DECIMAL_MARKS),
  badCells: oneOf(['missing']),
  emptyCells: oneOf(['missing', 'zero']),
  halves: oneOf(['average']),
  absentPairs: oneOf(['largest']),
  labelColumn: [(value) => value === null || isIndex(value), 'a column counted from 0, or null'],
  omitRows: [(value) => Array.isArray(value) && value.every(isIndex), 'rows counted from 0'],
  otherColumns: oneOf(ROLES),
  columns: [
    (value) =>
      typeof value === 'object' &&
      value !== null &&
      Object.entries(value).every(([key, role]) => isIndex(Number(key)) && isRole(role)),
    `an object that gives ${roles} for columns counted from 0`,
  ],
};

export function checkOptions(options: ParseOptions): void {
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(RULES, name)) {
      const message = `There is no option “${name}”. Use ${Object.keys(RULES).join(', ')}.`;
      throw new FarlinkError('bad-option', message);
    }
    const [accepts, wanted] = RULES[name as keyof ParseOptions];
    if (value === undefined || accepts(value)) continue;
    const shown = typeof value === 'object' ? 'that' : `“${String(value)}”`;
    throw new FarlinkError('bad-option', `The option ${name} cannot be ${shown}. Give ${wanted}.`);
  }
}

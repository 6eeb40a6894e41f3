const ABSENT = '–';

const threeDigits = (value) => Number(value.toPrecision(3)).toLocaleString('en');

export const count = (value) => value.toLocaleString('en');

export function seconds(value) {
  if (value === undefined) return ABSENT;
  return value < 1 ? `${threeDigits(value * 1000)} ms` : `${threeDigits(value)} s`;
}

export const ratio = (value) => (value === undefined ? ABSENT : `${threeDigits(value)}×`);

export const megabytes = (bytes) =>
  bytes === undefined ? ABSENT : `${count(Math.round(bytes / 1e6))} MB`;

/** Prints objects as a Markdown table whose headings are their keys. Empty columns are left out. */
export function printTable(title, rows) {
  if (rows.length === 0) return;
  const cell = (row, heading) => String(row[heading] ?? ABSENT);
  const headings = [...new Set(rows.flatMap(Object.keys))].filter((heading) =>
    rows.some((row) => cell(row, heading) !== ABSENT),
  );
  const lines = [
    headings,
    headings.map(() => '---'),
    ...rows.map((row) => headings.map((heading) => cell(row, heading))),
  ];
  console.log(`\n### ${title}\n\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`);
}

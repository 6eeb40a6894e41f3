/** Labels that are code, or syntax, to some reader of an export. */
export const AWKWARD_LABELS = [
  '<img src=x onerror=alert(1)>',
  '</script><b>&amp;',
  '=HYPERLINK("a","b")',
  '+1+1',
  '@SUM(A1)',
  "'-2+3",
  "O'Brien (a:b); c,d",
  'snake_case [x]',
  '"); system("id"); ("',
  'back\\slash #1',
  'NA',
  '東京都の標本',
  'A label of eighty characters, which no export may cut short, not even by a dot.!',
];

/** A table of two measurements, with no ties, that has those labels. */
export const AWKWARD_TABLE = [
  'name,x,y',
  ...AWKWARD_LABELS.map(
    (label, i) => `"${label.replaceAll('"', '""')}",${i * i + 0.5},${(i * 7) % 5}`,
  ),
].join('\n');

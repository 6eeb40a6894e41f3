import { codeBlocks } from './manual.ts';

export const ANIMALS = 'animal,mass,lifespan\nmouse,0.02,2\nrat,0.3,3\nsheep,70,12\npig,120,18';

/** The Content Security Policy that the manual says is enough. */
export const LEAST_POLICY = codeBlocks('docs/embedding.md')
  .find(({ heading }) => heading === 'Content Security Policy')
  .code.trim();

export function largeTable(rows) {
  const lines = Array.from({ length: rows }, (_, i) => `r${i},${Math.sin(i)},${Math.cos(i * i)}`);
  return ['name,x,y', ...lines].join('\n');
}

export function wideTable(rows, columns) {
  const cells = (cell) => Array.from({ length: columns }, (_, j) => cell(j));
  const line = (_, i) => [`r${i}`, ...cells((j) => (2 + Math.sin(i * i * (j + 1))).toFixed(3))];
  return [['name', ...cells((j) => `v${j}`)], ...Array.from({ length: rows }, line)].join('\n');
}

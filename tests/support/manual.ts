import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../web/scripts/shell.mjs';

/** A page's code blocks, each with the heading above it and the file that its lead-in names. */
export function codeBlocks(page) {
  const text = readFileSync(join(ROOT, page), 'utf8');
  const blocks = [];
  let heading;
  for (const match of text.matchAll(/^#+ (.*)|(?:`([^`\n]+)`:\n\n)?^```(\w+)\n([\s\S]*?)^```/gm)) {
    const [, title, file, language, code] = match;
    if (title) heading = title;
    else blocks.push({ heading, file, language, code });
  }
  return blocks;
}

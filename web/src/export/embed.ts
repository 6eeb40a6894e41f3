import type { Analysis } from '../model/analysis.ts';
import { ATTRIBUTES, attributesOf } from '../model/attributes.ts';
import { FarlinkError } from '../model/error.ts';
import type { Fields } from '../model/json.ts';
import { SWITCH } from '../model/value-types.ts';
import { writeAnalysis } from './saved.ts';

const LONGEST_INLINE_TEXT = 1_000_000;

/** The query parameter that makes the page show its figure alone. */
export const FIGURE_ONLY = 'embed';

const escaped = (text: string, marks: RegExp): string =>
  text.replace(marks, (mark) => `&#${mark.charCodeAt(0)};`);

function attributeList(attributes: Fields): string {
  const written = Object.entries(attributes).map(([name, value]) => {
    if (value === true && ATTRIBUTES.get(name)?.type === SWITCH) return ` ${name}`;
    return typeof value === 'object'
      ? ` ${name}='${escaped(JSON.stringify(value), /[&'<>]/g)}'`
      : ` ${name}="${escaped(String(value), /[&"<>\n]/g)}"`;
  });
  return written.join('');
}

/** Absent unless attributes hold every setting, and HTML and Markdown would leave the text as it is. */
function plainElement(analysis: Analysis): string | undefined {
  const { text } = analysis;
  const attributes = attributesOf(analysis);
  const isSafe = !/<\/script|<!--|\0|^\s*\n|\n\s*\n\s*\S/i.test(text) && /^\S/m.test(text);
  if (!attributes || !isSafe) return undefined;
  const lines = text.replace(/\r?\n\s*$/, '');
  return `<farlink-dendrogram${attributeList(attributes)}>\n<script type="text/csv">\n${lines}\n</script>`;
}

/** Format 1's plain embed code names no version, and is known by its exact form. */
export function isFormat1Code(element: Element): boolean {
  const { parentElement: box, firstElementChild: script } = element;
  return (
    !element.hasAttribute('reading') &&
    box?.localName === 'div' &&
    !box.hasAttributes() &&
    box.childElementCount === 1 &&
    script?.getAttribute('type') === 'text/csv' &&
    [element, script].every((node) => node.previousSibling?.nodeValue === '\n') &&
    /^\S/m.test(script.textContent)
  );
}

/** HTML that shows an analysis in a `<farlink-dendrogram>`, with the data inside. */
export function elementCode(saved: Analysis, scriptUrl: string): string {
  if (saved.text.length > LONGEST_INLINE_TEXT) {
    throw new FarlinkError(
      'too-large',
      "These data are too large to stand in a page. Save the analysis as a file and give that as the element's src.",
    );
  }
  const opening =
    plainElement(saved) ??
    `<farlink-dendrogram>\n<script type="application/json">${writeAnalysis(saved)}</script>`;
  // Markdown leaves the inside of a div alone.
  return `<script${attributeList({ src: scriptUrl })}></script>\n\n<div>\n${opening}\n</farlink-dendrogram>\n</div>\n`;
}

/** HTML that shows the figure of a share link in a frame. */
export function iframeCode(pageUrl: string, fragment: string, title?: string): string {
  const src = `${pageUrl}?${FIGURE_ONLY}${fragment}`;
  const frame = { title: title || 'Dendrogram', width: '100%', height: 560, style: 'border: 0' };
  return `<iframe${attributeList({ ...frame, loading: 'lazy', src })}></iframe>\n`;
}

import { FarlinkError } from '../model/error.ts';
import { type SavedAnalysis, writeAnalysis } from './saved.ts';

const LONGEST_INLINE_TEXT = 1_000_000;

/** The query parameter that makes the page show its figure alone. */
export const FIGURE_ONLY = 'embed';

type Attributes = Record<string, string | number | boolean | undefined>;

function attributeList(attributes: Attributes): string {
  return Object.entries(attributes)
    .filter(([, value]) => value !== undefined && value !== false && value !== '')
    .map(([name, value]) => {
      const text = String(value).replace(/[&"<>\n]/g, (mark) => `&#${mark.charCodeAt(0)};`);
      return value === true ? ` ${name}` : ` ${name}="${text}"`;
    })
    .join('');
}

/** Whether attributes hold every setting, and HTML and Markdown would leave the text as it is. */
function fitsPlainMarkup({ text, options, figure }: SavedAnalysis): boolean {
  const { kind: _, transpose: __, ...overrules } = options;
  return (
    Object.values(overrules).every((value) => value === undefined) &&
    !figure.flipped?.length &&
    !figure.collapsed?.length &&
    !/<\/script|<!--|\0|^\s*\n|\n\s*\n\s*\S/i.test(text) &&
    /^\S/m.test(text)
  );
}

function plainElement({ text, options, method, figure }: SavedAnalysis): string {
  const { cut } = figure;
  const attributes = attributeList({
    kind: options.kind,
    transpose: options.transpose,
    ...method,
    k: cut && 'k' in cut && cut.k,
    'cut-height': cut && 'height' in cut && cut.height,
    view: figure.view,
    orientation: figure.orientation,
    'leaf-order': figure.leafOrder,
    support: figure.support,
    shading: figure.shading,
    'figure-title': figure.title,
  });
  const lines = text.replace(/\r?\n\s*$/, '');
  return `<farlink-dendrogram${attributes}>\n<script type="text/csv">\n${lines}\n</script>`;
}

/** HTML that shows an analysis in a `<farlink-dendrogram>`, with the data inside. */
export function elementCode(saved: SavedAnalysis, scriptUrl: string): string {
  if (saved.text.length > LONGEST_INLINE_TEXT) {
    throw new FarlinkError(
      'too-large',
      "These data are too large to stand in a page. Save the analysis as a file and give that as the element's src.",
    );
  }
  const opening = fitsPlainMarkup(saved)
    ? plainElement(saved)
    : `<farlink-dendrogram>\n<script type="application/json">${writeAnalysis(saved)}</script>`;
  // Markdown leaves the inside of a div alone.
  return `<script${attributeList({ src: scriptUrl })}></script>\n\n<div>\n${opening}\n</farlink-dendrogram>\n</div>\n`;
}

/** HTML that shows the figure of a share link in a frame. */
export function iframeCode(pageUrl: string, fragment: string, title?: string): string {
  const src = `${pageUrl}?${FIGURE_ONLY}${fragment}`;
  const frame = { title: title || 'Dendrogram', width: '100%', height: 560, style: 'border: 0' };
  return `<iframe${attributeList({ ...frame, loading: 'lazy', src })}></iframe>\n`;
}

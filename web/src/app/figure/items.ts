import { sheetFor } from '../../export/sheet.ts';
import type { FigureSettings } from '../../model/figure.ts';
import { MOST_WORKSHEET_ITEMS, worksheetPages } from '../../steps/paper/worksheet.ts';
import type { Item } from '../exports.ts';
import type { MenuItem } from '../menu.ts';
import type { Work } from '../notice.ts';
import { type Format, RESOLUTIONS, savePdf, saveSheet } from './files.ts';
import type { Shown } from './subjects.ts';

export interface FigureExport {
  figure: FigureSettings;
  /** Asked when an item is chosen, since a step or a tanglegram can change without the analysis. */
  shown(): Shown | undefined;
  openDialog(): void;
}

const NO_PICTURE = { message: 'There is no figure to export yet.', failed: true };

/** The Figure section of the Export menu. Its items are disabled until the figure is `ready`. */
export function figureItems(
  { figure, shown, openDialog }: FigureExport,
  ready: boolean,
  item: Item,
): MenuItem[] {
  const dialog = { label: 'Size and style…', run: openDialog };
  const save = (format: Format): Work | undefined => {
    if (!ready) return undefined;
    return async () => {
      const picture = shown()?.paint(figure);
      if (!picture) return NO_PICTURE;
      const { message, cautions } = await saveSheet(
        sheetFor(picture, figure),
        'farlink',
        format,
        figure.title,
      );
      return {
        message: [message, ...cautions].join(' '),
        actions: cautions.length > 0 ? [dialog] : [],
      };
    };
  };
  const variants = RESOLUTIONS.map((dpi) => item(String(dpi), `PNG at ${dpi} dpi`, save(dpi)));
  const lesson = shown()?.lesson;
  const worksheet = (label: string, file: string, solved: boolean): MenuItem =>
    lesson && lesson.data.n <= MOST_WORKSHEET_ITEMS
      ? item(label, 'To print', () =>
          savePdf(file, worksheetPages(lesson, solved, figure.title), figure.title),
        )
      : item(label, `Up to ${MOST_WORKSHEET_ITEMS} items`);
  return [
    item('SVG', 'Vector, editable', save('svg')),
    item('PDF', 'Vector, with its font', save('pdf')),
    { label: 'PNG', hint: 'dpi', variants },
    { ...dialog, hint: 'With a preview', run: ready ? openDialog : undefined },
    ...(lesson?.exercise
      ? [
          worksheet('Worksheet', 'farlink-worksheet', false),
          worksheet('Answer key', 'farlink-key', true),
        ]
      : []),
  ];
}

import { type Picture, planSheet, type Sheet, type SheetOptions } from '../draw/sheet.ts';

/** In millimetres: what a figure may take of a journal's page, or of A4 and US Letter. */
export const ONE_PAGE = { short: 180, long: 240 };
/** The longest side to which a page grows sooner than shorten a label. */
const LARGE_PAGE = 360;

/** A picture on the page of a style. Without one it takes what its labels need, up to one page. */
export function sheetFor(picture: Picture, style: SheetOptions): Sheet {
  const on = (page = style.page) => planSheet(picture, { ...style, page });
  if (style.page) return on();
  const { short, long } = ONE_PAGE;
  const free = on({});
  const width = Math.min(free.page.width, free.page.height > short ? short : long);
  const height = width > short ? short : long;
  const narrowed = width < free.page.width ? on({ width }) : free;
  const fitted = narrowed.page.height > height ? on({ width, height }) : narrowed;
  const isShortened = fitted.loss && !fitted.loss.unlabelled;
  return isShortened && Math.max(free.page.width, free.page.height) <= LARGE_PAGE ? free : fitted;
}

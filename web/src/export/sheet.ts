import { type Picture, planSheet, type Sheet, type SheetOptions } from '../draw/sheet.ts';

/** In millimetres: what a figure may take of a journal's page, or of A4 and US Letter. */
export const ONE_PAGE = { short: 180, long: 240 };

/** A picture on the page of a style. Without one it takes what its labels need, up to one page. */
export function sheetFor(picture: Picture, style: SheetOptions): Sheet {
  if (style.page) return planSheet(picture, style);
  const free = planSheet(picture, { ...style, page: {} });
  const width = Math.min(
    free.page.width,
    free.page.height > ONE_PAGE.short ? ONE_PAGE.short : ONE_PAGE.long,
  );
  const narrowed =
    width < free.page.width ? planSheet(picture, { ...style, page: { width } }) : free;
  const height = width > ONE_PAGE.short ? ONE_PAGE.short : ONE_PAGE.long;
  return narrowed.page.height > height
    ? planSheet(picture, { ...style, page: { width, height } })
    : narrowed;
}

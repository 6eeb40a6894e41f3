/** What a cell holds. Every kind from WHOLE up is a number. */
export const BLANK = 0;
export const MISSING = 1;
export const WORD = 2;
/** The same under either decimal mark: 12, 1e-3. */
export const WHOLE = 3;
/** A number only if the decimal mark is a point: 1.5, 1,200,000. */
export const POINT = 4;
export const COMMA = 5;
/** A number under either mark, but not the same one: 1.200. Its value is kept as 1.2. */
export const POINT_OR_GROUP = 6;
export const COMMA_OR_GROUP = 7;
export const KIND_COUNT = 8;

export interface Scanned {
  kind: number;
  value: number;
}

// "Na" and "Nd" are elements, so most of these keep their case.
const MISSING_MARK =
  /^(?:NA|na|<NA>|#?[Nn]\/[AaCc]|#NV|#N\/[BD]|[Nn]\.[AaDd]\.|-?(?:NaN|nan|NAN)|NaT|null|NULL|None|\\N|[-–—−]-?|\.\.?|\?)$/;
const INFINITY = /^[-+]?(?:inf|Inf|INF|Infinity|∞)$/;
const UNIT_SIGN = /(?:\b[A-Z]{1,2})?\p{Sc}|%|(?<=\d\s?)(?:CHF|EUR|USD|GBP|kr\.?|zł|Kč|Ft|lei)$/gu;
const CURRENCY_CODE = /^(?:CHF|EUR|USD|GBP|kr\.?)\s?(?=-?\d+[.,'’\s])/;
const WITH_POINT =
  /^(\d*|[1-9]\d{0,2}([, '])(?:\d{3}\2)*\d{3}|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d*))?(e[-+]?\d+)?$/i;
const WITH_COMMA = /^(\d*|[1-9]\d{0,2}([. '])(?:\d{3}\2)*\d{3})(?:,(\d+))?(e[-+]?\d+)?$/i;
const LONGEST_FORMATTED = 60;

const POWERS_OF_TEN = Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));

/** Puts the signs, spaces and digits of other scripts and locales into ASCII. */
function inAscii(cell: string): string {
  return cell
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) & 15))
    .replace(/[\u200b-\u200f\u061c]/g, '')
    .replace(/[−–]/g, '-')
    .replace(/[’٬]/g, "'")
    .replace('٫', '.')
    .replace(/\s/g, ' ');
}

/** Reads a number as a spreadsheet displays it: $1,200.50, 12 %, (3.5), 1 200,5. */
function scanFormatted(cell: string, into: Scanned): void {
  const bare = inAscii(cell).replace(CURRENCY_CODE, '').replace(UNIT_SIGN, '').trim();
  const [, sign = '', plain, owed] = /^(?:([-+]?) *([\d.,].*)|\((.*)\))$/.exec(bare) ?? [];
  const digits = (plain ?? owed ?? '').trim();
  const [point, comma] = [WITH_POINT, WITH_COMMA].map((pattern) => {
    const [, whole = '', , fraction = '', exponent = ''] = pattern.exec(digits) ?? [];
    return Number(`${owed ? '-' : sign}${whole.replace(/\D/g, '')}.${fraction}${exponent}`);
  });
  if (bare === '-') {
    // Accounting formats show zero as "$ -".
    into.kind = WHOLE;
    into.value = 0;
  } else if (Number.isNaN(comma)) {
    into.kind = Number.isNaN(point) ? WORD : POINT;
    into.value = point;
  } else if (Number.isNaN(point) || point === comma) {
    into.kind = point === comma ? WHOLE : COMMA;
    into.value = comma;
  } else {
    into.kind = digits.includes('.') ? POINT_OR_GROUP : COMMA_OR_GROUP;
    into.value = into.kind === POINT_OR_GROUP ? point : comma;
  }
}

function scanOther(cell: string, into: Scanned): void {
  into.kind = WORD;
  into.value = Number.NaN;
  if (cell.length > LONGEST_FORMATTED) return;
  if (MISSING_MARK.test(cell)) into.kind = MISSING;
  else if (INFINITY.test(cell)) {
    into.kind = WHOLE;
    into.value = cell[0] === '-' ? -Infinity : Infinity;
  } else if (!/^[a-z][\w .-]*$/i.test(cell) || CURRENCY_CODE.test(cell)) scanFormatted(cell, into);
}

/**
 * Reads text[start, end), which is not empty, to the nearest double. Plain numbers need no string:
 * digits below 2^53 and a power of ten up to 22 are both exact, so one operation rounds correctly.
 */
export function scanCell(text: string, start: number, end: number, into: Scanned): void {
  const first = text.charCodeAt(start);
  const from = first === 45 || first === 43 ? start + 1 : start;
  let digits = 0;
  let mark = -1;
  let at = from;
  for (; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code >= 48 && code <= 57) digits = digits * 10 + (code - 48);
    else if (mark < 0 && (code === 46 || code === 44)) mark = at;
    else break;
  }
  const comma = mark >= 0 && text.charCodeAt(mark) === 44;
  const decimals = mark < 0 ? 0 : at - mark - 1;
  const plain = at === end || /^e[-+]?\d+$/i.test(text.slice(at, end));
  if (!plain || at - from === (mark < 0 ? 0 : 1) || (comma && decimals === 0)) {
    scanOther(text.slice(start, end), into);
    return;
  }
  const power = at === end ? -decimals : Number(text.slice(at + 1, end)) - decimals;
  if (digits < 2 ** 53 && power >= -22 && power <= 22) {
    const size = power < 0 ? digits / POWERS_OF_TEN[-power] : digits * POWERS_OF_TEN[power];
    into.value = first === 45 ? -size : size;
  } else {
    const cell = text.slice(start, end);
    into.value = Number(comma ? cell.replace(',', '.') : cell);
  }
  const grouped =
    decimals === 3 && at === end && mark > from && mark <= from + 3 && text.charCodeAt(from) !== 48;
  into.kind = mark < 0 ? WHOLE : (grouped ? POINT_OR_GROUP : POINT) + (comma ? 1 : 0);
}

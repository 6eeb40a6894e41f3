import { nearestDouble } from './double.ts';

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
  /^(?:NA|na|<NA>|#?[Nn]\/[AaCc]|#NV|#N\/[BD]|[Nn]\.[AaDd]\.|-?(?:NaN|nan|NAN)|NaT|null|NULL|None|\\N|[-–—−]-*|\.\.?|\?)$/;
const INFINITY = /^[-+]?(?:inf|Inf|INF|Infinity|∞)$/;
const UNIT_SIGN = /(?:\b[A-Z]{1,2})?\p{Sc}|%|(?<=\d\s?)(?:CHF|EUR|USD|GBP|kr\.?|zł|Kč|Ft|lei)$/gu;
const CURRENCY_CODE = /^(?:CHF|EUR|USD|GBP|kr\.?)\s?(?=-?\d+[.,'’\s])/;
const WITH_POINT =
  /^(\d*|[1-9]\d{0,2}([, '])(?:\d{3}\2)*\d{3}|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d*))?(e[-+]?\d+)?$/i;
const WITH_COMMA = /^(\d*|[1-9]\d{0,2}([. '])(?:\d{3}\2)*\d{3})(?:,(\d+))?(e[-+]?\d+)?$/i;
/** Dates, times and text with letters are numbers only if the letters name a currency. */
const WORDY = /\d[-/:]\d|[^\P{L}eE]/u;
const MONEY = /\p{Sc}|CHF|EUR|USD|GBP|kr|zł|Kč|Ft|lei/u;
/** The start of a word that can be none of the above. */
const PLAIN_WORD = /(?!CHF|EUR|USD|GBP|kr|Inf)[A-Za-z][\w .-]{3}/y;
const LONGEST_FORMATTED = 60;

/** Puts the signs, spaces and digits of other scripts and locales into ASCII. */
function inAscii(cell: string): string {
  if (!/[^ -~]/.test(cell)) return cell;
  return cell
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) & 15))
    .replace(/[\u200b-\u200f\u061c]/g, '')
    .replace(/[−–]/g, '-')
    .replace(/[’٬]/g, "'")
    .replace('٫', '.')
    .replace(/\s/g, ' ');
}

function valueUnder(pattern: RegExp, digits: string): number {
  const parts = pattern.exec(digits);
  return parts
    ? Number(`${parts[1].replace(/\D/g, '')}.${parts[3] ?? ''}${parts[4] ?? ''}`)
    : Number.NaN;
}

/** Reads a number as a spreadsheet displays it: $1,200.50, 12 %, (3.5), 1 200,5. */
function scanFormatted(cell: string, into: Scanned): void {
  const bare = inAscii(cell).replace(CURRENCY_CODE, '').replace(UNIT_SIGN, '').trim();
  const isOwed = bare[0] === '(' && bare.endsWith(')');
  const digits = isOwed ? bare.slice(1, -1).trim() : bare.replace(/^[-+] */, '');
  const sign = isOwed || bare[0] === '-' ? -1 : 1;
  const point = sign * valueUnder(WITH_POINT, digits);
  const comma = sign * valueUnder(WITH_COMMA, digits);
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

export const isDigit = (code: number): boolean => code >= 48 && code <= 57;

/**
 * Reads the number such as -1.5e3 that starts at an offset, to the nearest double and without
 * making a string. Gives the offset after it, or -1 if there is none. `comma` is the code of a
 * second decimal mark, or -1.
 */
export function scanPlain(
  text: string,
  start: number,
  limit: number,
  comma: number,
  into: Scanned,
): number {
  const sign = text.charCodeAt(start);
  const from = sign === 45 || sign === 43 ? start + 1 : start;
  let head = 0;
  let tail = 0;
  let more = 0;
  let mark = -1;
  let code = 0;
  let at = from;
  for (; at < limit; at++) {
    code = text.charCodeAt(at);
    if (!isDigit(code)) {
      if (mark >= 0 || (code !== 46 && code !== comma)) break;
      mark = at;
    } else if (head < 1e14) head = head * 10 + (code - 48);
    else {
      tail = tail * 10 + (code - 48);
      more++;
    }
  }
  const isComma = mark >= 0 && text.charCodeAt(mark) === 44;
  let power = mark < 0 ? 0 : mark + 1 - at;
  if (at - from === (mark < 0 ? 0 : 1) || (isComma && power === 0)) return -1;
  let mayGroup = power === -3 && mark > from && mark <= from + 3 && text.charCodeAt(from) !== 48;
  if (code === 101 || code === 69) {
    code = text.charCodeAt(++at);
    const first = code === 45 || code === 43 ? ++at : at;
    let exponent = 0;
    for (; at < limit && isDigit(text.charCodeAt(at)); at++)
      exponent = exponent * 10 + text.charCodeAt(at) - 48;
    if (at === first) return -1;
    power += code === 45 ? -exponent : exponent;
    mayGroup = false;
  }
  const size = nearestDouble(head, tail, more, power);
  if (Number.isNaN(size)) into.value = Number(text.slice(start, at).replace(',', '.'));
  else into.value = sign === 45 ? -size : size;
  into.kind = mark < 0 ? WHOLE : (mayGroup ? POINT_OR_GROUP : POINT) + (isComma ? 1 : 0);
  return at;
}

/** Reads text[start, end), which is not empty. */
export function scanCell(text: string, start: number, end: number, into: Scanned): void {
  const stop = scanPlain(text, start, end, 44, into);
  if (stop === end || (stop === end - 1 && text[stop] === '%')) return;
  into.kind = WORD;
  into.value = Number.NaN;
  PLAIN_WORD.lastIndex = start;
  if (end - start > LONGEST_FORMATTED || (end - start > 4 && PLAIN_WORD.test(text))) return;
  const cell = text.slice(start, end);
  if (MISSING_MARK.test(cell)) into.kind = MISSING;
  else if (INFINITY.test(cell)) {
    into.kind = WHOLE;
    into.value = cell[0] === '-' ? -Infinity : Infinity;
  } else if (!WORDY.test(cell) || MONEY.test(cell)) scanFormatted(cell, into);
}

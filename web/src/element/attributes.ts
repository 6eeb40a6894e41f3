import { FarlinkError } from '../model/error.ts';
import { type FigureSettings, ORIENTATIONS, SHADINGS, VIEWS } from '../model/figure.ts';
import { ALGORITHMS, LINKAGES, METRICS, type Method, SCALES } from '../model/method.ts';
import { DECIMAL_MARKS, KINDS, type ParseOptions } from '../model/reading.ts';

export interface Settings {
  options: ParseOptions;
  method: Method;
  figure: FigureSettings;
}

/** Turns an attribute's text into its value, or throws a message that names the attribute. */
type Reader = (text: string, name: string) => unknown;

function refuse(name: string, text: string, expected: string): never {
  throw new FarlinkError('bad-option', `The attribute ${name}="${text}" should be ${expected}.`);
}

const present: Reader = () => true;
const verbatim: Reader = (text) => text;
const number: Reader = (text, name) =>
  Number.isFinite(Number(text)) ? Number(text) : refuse(name, text, 'a number');
const count: Reader = (text, name) =>
  /^\s*[1-9]\d*\s*$/.test(text) ? Number(text) : refuse(name, text, 'a whole number, 1 or more');
const oneOf =
  (choices: readonly string[]): Reader =>
  (text, name) =>
    choices.find((choice) => choice === text.trim().toLowerCase()) ??
    refuse(name, text, `one of ${choices.join(', ')}`);

type Rule = { [G in keyof Settings]: [G, keyof Settings[G], Reader] }[keyof Settings];

/** For each attribute, the setting that it gives and how it is read. */
export const RULES: Record<string, Rule> = {
  kind: ['options', 'kind', oneOf(KINDS)],
  decimal: ['options', 'decimal', oneOf(DECIMAL_MARKS)],
  transpose: ['options', 'transpose', present],
  linkage: ['method', 'linkage', oneOf(LINKAGES)],
  metric: ['method', 'metric', oneOf(METRICS)],
  p: ['method', 'p', number],
  scale: ['method', 'scale', oneOf(SCALES)],
  algorithm: ['method', 'algorithm', oneOf(ALGORITHMS)],
  k: ['figure', 'cut', (text, name) => ({ k: count(text, name) })],
  'cut-height': ['figure', 'cut', (text, name) => ({ height: number(text, name) })],
  view: ['figure', 'view', oneOf(VIEWS)],
  orientation: ['figure', 'orientation', oneOf(ORIENTATIONS)],
  shading: ['figure', 'shading', oneOf(SHADINGS)],
  'leaf-order': ['figure', 'leafOrder', oneOf(['merge', 'optimal'])],
  'figure-title': ['figure', 'title', verbatim],
  support: ['figure', 'support', present],
};

/** The attributes whose presence alone counts. */
export const SWITCHES = ['transpose', 'support', 'evidence', 'editable'];
export const ATTRIBUTES = [...new Set(['src', ...Object.keys(RULES), ...SWITCHES])];

/** The base settings overruled by attributes. Of two that give the same setting, the later wins. */
export function applyAttributes(attributes: Map<string, string>, base?: Settings): Settings {
  const settings = {
    options: { ...base?.options },
    method: { ...base?.method },
    figure: { ...base?.figure },
  };
  for (const [name, text] of attributes) {
    if (!RULES[name] || (text.trim() === '' && !SWITCHES.includes(name))) continue;
    const [group, key, read] = RULES[name];
    Object.assign(settings[group], { [key]: read(text, name) });
  }
  return settings;
}

/** Gives each attribute a property of the same name, in camel case. */
export function reflectAttributes(prototype: HTMLElement): void {
  for (const name of ATTRIBUTES) {
    const isSwitch = SWITCHES.includes(name);
    Object.defineProperty(prototype, propertyName(name), {
      configurable: true,
      get(this: HTMLElement) {
        return isSwitch ? this.hasAttribute(name) : this.getAttribute(name);
      },
      set(this: HTMLElement, value: unknown) {
        // Frameworks hand a bare attribute to its property as an empty string.
        if (isSwitch) this.toggleAttribute(name, value === '' || Boolean(value));
        else if (value == null) this.removeAttribute(name);
        else this.setAttribute(name, String(value));
      },
    });
  }
}

export function propertyName(attribute: string): string {
  return attribute.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}

import type { PropertyDeclaration } from 'lit';
import { ATTRIBUTES } from '../model/attributes.ts';
import { SWITCH } from '../model/value-types.ts';

const OWN_SWITCHES = ['evidence', 'editable'];

export const isSwitch = (attribute: string): boolean =>
  OWN_SWITCHES.includes(attribute) || ATTRIBUTES.get(attribute)?.type === SWITCH;

/** The text of the attribute that a property's value stands for, or null for none. */
export function textOf(attribute: string, value: unknown): string | null {
  // Frameworks hand a bare attribute to its property as an empty string.
  if (isSwitch(attribute)) return value || value === '' ? '' : null;
  if (value === null || value === undefined) return null;
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

function declared(attribute: string): [string, PropertyDeclaration] {
  const name = attribute.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  const converter = {
    fromAttribute: (text: string | null) => (isSwitch(attribute) ? text !== null : text),
    toAttribute: (value: unknown) => textOf(attribute, value),
  };
  // A setting that is given again, even unchanged, overrules the reader's.
  const always = ATTRIBUTES.has(attribute) && { hasChanged: () => true };
  return [name, { attribute, converter, reflect: true, ...always }];
}

/** Every attribute has a property of the same name, in camel case. */
export const PROPERTIES = Object.fromEntries(
  ['src', 'annotations', ...ATTRIBUTES.keys(), ...OWN_SWITCHES].map(declared),
);

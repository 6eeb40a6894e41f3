// Settings as the attributes of `<farlink-dendrogram>`.

import { type Analysis, patched, type Section } from './analysis.ts';
import { FarlinkError } from './error.ts';
import { type Fields, isRecord, same } from './json.ts';
import { refusedIn, SECTIONS, SETTINGS } from './settings.ts';
import { SWITCH, structure, type ValueType } from './value-types.ts';

export interface Attribute {
  type: ValueType;
  section: Section;
  /** Without a key, it gives any settings of its section as JSON. */
  key?: string;
  field?: string;
}

const READING = structure(
  'the options of parse, as JSON',
  (options) => isRecord(options) && !refusedIn('options', options),
);

export const ATTRIBUTES = new Map<string, Attribute>([
  ['options', { section: 'options', type: READING }],
  ['reading', { section: 'options', type: READING }],
]);
for (const section of SECTIONS) {
  for (const [key, { attribute, type, fields = {} }] of Object.entries(SETTINGS[section])) {
    if (attribute) ATTRIBUTES.set(attribute, { section, key, type });
    for (const [field, part] of Object.entries(fields)) {
      ATTRIBUTES.set(part.attribute, { section, key, field, type: part.type });
    }
  }
}

/** An analysis overruled by attributes. Of two that give the same setting, the later wins. */
export function withAttributes(analysis: Analysis, texts: Iterable<[string, string]>): Analysis {
  let result = analysis;
  for (const [name, text] of texts) {
    const { type, section, key, field } = ATTRIBUTES.get(name) as Attribute;
    if (text.trim() === '' && type !== SWITCH) continue;
    const value = type.fromText(text);
    if (!type.accepts(value)) {
      const message = `The attribute ${name}="${text}" should be ${type.wanted}.`;
      throw new FarlinkError('bad-option', message);
    }
    const changes = key ? { [key]: field ? { [field]: value } : value } : value;
    result =
      name === 'reading'
        ? { ...result, reading: value as Fields }
        : patched(result, { [section]: changes });
  }
  return result;
}

/** The attributes that give an analysis its settings, or undefined if some setting has none. */
export function attributesOf(analysis: Analysis): Fields | undefined {
  const { reading = {} } = analysis;
  const attributes: Fields = {};
  const options: Fields = {};
  // The element has no Compare view.
  for (const section of SECTIONS.filter((each) => each !== 'compare')) {
    for (const [key, value] of Object.entries(analysis[section])) {
      const { attribute, fields, default: usual } = SETTINGS[section][key];
      if (value === undefined || same(value, usual)) continue;
      if (attribute && !(value === false && section === 'options')) attributes[attribute] = value;
      else if (section === 'options') options[key] = value;
      else if (!fields) return undefined;
      else for (const field in value) attributes[fields[field].attribute] = value[field];
    }
  }
  // An author who takes out an attribute does not expect the reading to bring it back.
  const guessed = Object.entries(reading).filter(([key]) => !(key in attributes));
  if (Object.keys(options).length > 0) attributes.options = options;
  return { ...attributes, reading: Object.fromEntries(guessed) };
}

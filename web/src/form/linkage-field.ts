import type { TemplateResult } from 'lit';
import { type Linkage, linkageOf, type Method } from '../model/method.ts';
import { LINKAGE_NAMES } from '../model/names.ts';
import { choiceField } from './fields.ts';

/** Offers each linkage, and CLINK, in one list. */
export function linkageField(
  label: string,
  method: Method,
  applies: (linkage: Linkage) => boolean,
  change: (changes: Method) => void,
): TemplateResult {
  return choiceField(label, {
    bare: true,
    value: method.algorithm === 'clink' ? 'clink' : linkageOf(method),
    names: { ...LINKAGE_NAMES, clink: 'CLINK' },
    applies: (value) => value === 'clink' || applies(value),
    change: (value) =>
      change(
        value === 'clink'
          ? { linkage: 'complete', algorithm: value }
          : { linkage: value, algorithm: 'auto' },
      ),
  });
}

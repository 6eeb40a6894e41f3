import { FarlinkError } from '../model/error.ts';
import type { ParseOptions } from '../model/reading.ts';
import { READING } from '../model/settings.ts';

export function checkOptions(options: ParseOptions): void {
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(READING, name)) {
      const message = `There is no option “${name}”. Use ${Object.keys(READING).join(', ')}.`;
      throw new FarlinkError('bad-option', message);
    }
    const { accepts, wanted } = READING[name as keyof ParseOptions].type;
    if (value === undefined || accepts(value)) continue;
    const shown = typeof value === 'object' ? 'that' : `“${String(value)}”`;
    throw new FarlinkError('bad-option', `The option ${name} cannot be ${shown}. Give ${wanted}.`);
  }
}

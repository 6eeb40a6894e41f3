import type { TemplateResult } from 'lit';
import type { Section, Settings } from '../model/analysis.ts';
import type { Fields } from '../model/json.ts';
import { SETTINGS } from '../model/settings.ts';
import { TEXT } from '../model/value-types.ts';
import type { Store } from '../state/store.ts';
import { type Amount, choiceField, numberField, textField } from './fields.ts';

/** Anything that the table of settings does not say, such as which choices apply now. */
type Extra<Value> = Partial<Omit<Amount, 'value' | 'change'>> & {
  value?: Value;
  applies?(value: NonNullable<Value>): boolean;
  change?(value: Value): void;
};

/** The control of a setting. It shows the value that applies, and patches the store. */
export function settingField<In extends Section, Key extends keyof Settings[In] & string>(
  store: Store,
  section: In,
  key: Key,
  extra: Extra<Settings[In][Key]> = {},
): TemplateResult {
  const { type, label = key, default: usual } = SETTINGS[section][key];
  const { analysis, method, figure } = store.state;
  const value = ({ ...analysis, method, figure }[section] as Fields)[key];
  const change = (to: unknown) => store.patch({ [section]: { [key]: to } });
  const { names } = type;
  const build = names ? choiceField : type === TEXT ? textField : numberField;
  const shown = names ? { value: value ?? usual, names } : { value, placeholder: usual };
  return build(label, { ...shown, change, ...extra } as never);
}

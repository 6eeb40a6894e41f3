import { html, type TemplateResult } from 'lit';
import { type Picture, planSheet, type Sheet } from '../../draw/sheet.ts';
import { ONE_PAGE } from '../../export/sheet.ts';
import { choiceField, numberField } from '../../form/fields.ts';
import { settingField } from '../../form/setting-field.ts';
import { type FigureSettings, PAGE_SIDES, type Page, TEXT_SIZES } from '../../model/figure.ts';
import type { Store } from '../../state/store.ts';

interface Preset {
  name: string;
  page?: Page;
  textSize?: number;
}

/** A width alone takes the height that the labels need, up to that of a page. */
const PRESETS: Record<string, Preset> = {
  fit: { name: 'Fit on one page' },
  column: { name: 'One column, 89 mm', page: { width: 89 } },
  columns: { name: 'Two columns, 180 mm', page: { width: ONE_PAGE.short } },
  page: {
    name: 'Whole page, 180 × 240 mm',
    page: { width: ONE_PAGE.short, height: ONE_PAGE.long },
  },
  slide: { name: 'Slide, 16:9', page: { width: 339, height: 191 }, textSize: 14 },
  long: { name: 'As long as the labels need', page: {} },
};

function presetOf(page?: Page): string {
  if (!page) return 'fit';
  const fits = ([, preset]: [string, Preset]) =>
    preset.page &&
    preset.page.width === page.width &&
    (preset.page.height ?? page.height) === page.height;
  const [found = 'own'] = Object.entries(PRESETS).findLast(fits) ?? [];
  return found === 'long' && page.height ? 'own' : found;
}

export function sizeFields(store: Store, picture?: Picture, sheet?: Sheet): TemplateResult {
  const { figure } = store.state;
  const patch = (changes: FigureSettings) => store.patch({ figure: changes });
  const present = presetOf(figure.page);
  const choose = (key: string): void => {
    const own = figure.textSize === PRESETS[present]?.textSize ? undefined : figure.textSize;
    const { page, textSize = own } = PRESETS[key] ?? { page: sheet?.page };
    if (page?.width && !page.height && picture) {
      const { height } = planSheet(picture, { ...figure, page, textSize }).page;
      patch({ page: { ...page, height: Math.min(height, ONE_PAGE.long) }, textSize });
    } else patch({ page, textSize });
  };
  const names = Object.entries(PRESETS).map(([key, { name }]) => [key, name]);
  const side = (label: string, key: keyof Page) =>
    numberField(label, {
      value: figure.page?.[key],
      ...PAGE_SIDES,
      placeholder: String(sheet?.page[key] ?? ''),
      change: (length) => patch({ page: { ...(figure.page ?? sheet?.page), [key]: length } }),
    });
  return html`
    ${choiceField('Size', {
      value: present,
      names: Object.fromEntries(present === 'own' ? [...names, ['own', 'Your own']] : names),
      change: choose,
    })}
    <div class="row">
      ${side('Width in mm', 'width')} ${side('Height in mm', 'height')}
      ${settingField(store, 'figure', 'textSize', { ...TEXT_SIZES, placeholder: String(+(sheet?.textSize.toFixed(1) ?? 8)) })}
    </div>`;
}

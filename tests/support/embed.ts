import { test as base } from './folder.ts';
import { ANIMALS } from './samples.ts';

/** The markup of an element with inline data. */
export function dendrogram(attributes = '', text = ANIMALS) {
  return `<farlink-dendrogram ${attributes}><script type="text/csv">${text}</script></farlink-dendrogram>`;
}

export const leaves = (scope) => scope.locator('svg text', { hasText: /^(mouse|rat|sheep|pig)$/ });

/** Runs in the page before anything else, and keeps the element's events in `heard`. */
function listen() {
  window.heard = { render: [], select: [], error: [] };
  for (const name of Object.keys(heard)) {
    addEventListener(`farlink-${name}`, ({ detail, target }) => {
      const { tree, groups, rows, labels, code, message } = detail;
      const drawn = tree && { heights: [...tree.height], order: [...tree.order] };
      heard[name].push({
        id: target.id,
        ...drawn,
        groups: groups && [...groups],
        rows,
        labels,
        code,
        message,
      });
    });
  }
}

export const heard = (page, name) => page.evaluate((name) => window.heard[name], name);
export const last = async (page, name) => (await heard(page, name)).at(-1);

export const test = base.extend({
  /** Opens a page that loads the built script and has this body. An uncaught error fails the test. */
  embed: async ({ page, folder }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.addInitScript(listen);
    folder.copy('dist/farlink.js', 'farlink.js');
    await use(async (body, { head = '<script src="farlink.js"></script>', policy } = {}) => {
      folder.write({
        'index.html': `<!doctype html><html lang="en"><title>Notes</title>${head}<main>${body}</main>`,
      });
      const headers = policy ? { 'content-security-policy': policy } : {};
      await page.goto(await folder.serve('.', { headers }));
      return page.locator('farlink-dendrogram');
    });
    if (errors.length > 0) throw errors[0];
  },
});

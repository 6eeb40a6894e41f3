import { test as base } from './folder.ts';

/** A blank page with the library as `farlink` and the makers of trees as `trees`. */
export const test = base.extend({
  page: async ({ page, folder }, use) => {
    folder.copy('dist/lib/index.js', 'farlink.js');
    folder.copy('tests/support/trees.js', 'trees.js');
    folder.write({
      'index.html': `<!doctype html><body><script type="module">
        import * as farlink from './farlink.js';
        import * as trees from './trees.js';
        Object.assign(window, { farlink, trees });
      </script>`,
    });
    await page.goto(await folder.serve('.'));
    await use(page);
  },
});

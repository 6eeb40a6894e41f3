import { expect, test } from '@playwright/test';
import { exported, FORMS, open, openFile } from '../support/page.ts';
import { wideTable } from '../support/samples.ts';

/** Runs in the page: gives it a number of cores, and counts the tiles that helpers get. */
function withCores(value) {
  Object.defineProperty(navigator, 'hardwareConcurrency', { value });
  window.tiles = 0;
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, moved) {
    if (message.name === 'helpTile') tiles++;
    postMessage.call(this, message, moved);
  };
}

for (const [form, address] of Object.entries(FORMS)) {
  test(`${form}: the page shares a long tree among cores, with the same bits`, async ({
    context,
  }) => {
    test.slow();
    const results = [];
    for (const cores of [1, 3]) {
      const page = await context.newPage();
      await page.addInitScript(withCores, cores);
      await open(page, address);
      await openFile(page, wideTable(20_000, 30));
      await expect(page.locator('#page-figure [aria-label*="of 20,000 rows"]')).toBeAttached({
        timeout: 60_000,
      });
      expect(await page.evaluate(() => [crossOriginIsolated, tiles > 0])).toEqual([
        false,
        cores > 1,
      ]);
      results.push((await exported(page, 'Linkage matrix')).text);
      await page.close();
    }
    expect(results[0] === results[1]).toBe(true);
  });
}

// The evidence panel and the comparison in the offline file, from the click to the last number.

import { options, selected, withPage } from '../harness.js';
import { count, printTable } from '../report.js';
import { columns, csv, openFile, paste, timed } from '../suites/page.js';

const SIZES = [1000, 10_000, 100_000];
const COLUMNS = 10;

/** Each button, and what is there once it has done its work. */
const CLICKS = {
  Evidence: '.evidence[aria-busy=false]',
  Compare: '.compare[aria-busy=false]',
};

export async function timePage(title) {
  const rows = [];
  for (const n of SIZES.filter((n) => selected(`page, ${count(n)} × ${COLUMNS}`))) {
    await withPage(async (blank) => {
      await blank.context().grantPermissions(['clipboard-read', 'clipboard-write']);
      const { page } = await openFile(blank.context());
      await paste(page, n, csv(n, COLUMNS, Number(options.seed)));
      await page.getByRole('spinbutton', { name: 'Groups', exact: true }).fill('20');
      for (const [name, done] of Object.entries(CLICKS)) {
        const timing = await timed(page, done, () =>
          page.getByRole('button', { name, exact: true }).click(),
        );
        rows.push({ Case: `${name}, ${count(n)} × ${COLUMNS}`, ...columns([timing]) });
      }
    });
  }
  printTable(title, rows);
}

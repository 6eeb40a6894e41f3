import type { Analysis } from '../export/analysis.ts';
import { DATA_FILE, dataCsv } from '../export/data.ts';
import { download, gathered } from '../export/download.ts';
import { elementCode, iframeCode } from '../export/embed.ts';
import { groupsCsv } from '../export/groups.ts';
import { toFragment } from '../export/link.ts';
import { LINKAGE_FILE, linkageCsv } from '../export/linkage.ts';
import { methodsText } from '../export/methods.ts';
import { newickPieces } from '../export/newick.ts';
import { pngBlob } from '../export/png.ts';
import { pythonScript } from '../export/python.ts';
import { rScript } from '../export/r.ts';
import { type SavedAnalysis, writeAnalysis } from '../export/saved.ts';
import type { Script } from '../export/script.ts';
import { svgBlob } from '../export/svg.ts';
import { FarlinkError } from '../model/error.ts';
import type { Tree } from '../model/tree.ts';
import type { MenuItem, MenuSection } from './menu.ts';
import type { Notice, NoticeBoard } from './notice.ts';
import { HOSTED } from './site-links.ts';

/** What there is to export now. */
export interface Exportable {
  saved: SavedAnalysis;
  /** Absent until the tree for the present data and method is drawn. */
  analysis?: Analysis;
  drawPicture(): SVGSVGElement | undefined;
}

const RESOLUTIONS = [150, 300, 600, 1200];
const LOCAL_LINK = 'It points to this copy of Farlink, so it opens only on this computer.';

type Task = () => Notice | undefined | Promise<Notice | undefined>;

function saveFile(name: string, content: Blob): Notice {
  download(name, content);
  return { message: `Downloaded ${name}.` };
}

async function saveText(name: string, pieces: Iterable<string>): Promise<Notice> {
  return saveFile(name, await gathered(pieces));
}

async function saveNewick(tree: Tree): Promise<Notice> {
  const { message } = await saveText('farlink.nwk', newickPieces(tree));
  if (!tree.labels?.some((label) => label.includes("'"))) return { message };
  const caution =
    'Some names hold an apostrophe. The file is correct, but R’s ape reads such names as NA.';
  return { message: `${message} ${caution}`, lasting: true };
}

async function copy(what: string, text: string, advice = ''): Promise<Notice> {
  try {
    await navigator.clipboard.writeText(text);
    return { message: `Copied the ${what}. ${advice}`, text };
  } catch {
    return { message: `Copy the ${what} from here. ${advice}`, text };
  }
}

const pageUrl = (): string => location.href.replace(/[?#].*/, '');

/** The content of the Export menu. An item without a task is disabled. */
export function exportSections(
  { saved, analysis, drawPicture }: Exportable,
  board: NoticeBoard,
): MenuSection[] {
  const saveAnalysis: Task = () => saveText('farlink-analysis.json', [writeAnalysis(saved)]);

  async function perform(task: Task, instead?: Notice['actions']): Promise<void> {
    board.show({ message: 'Working…', busy: true });
    try {
      const notice = await task();
      if (notice) board.show(notice);
      else board.clear();
    } catch (error) {
      if (!(error instanceof FarlinkError)) board.showError(error);
      else board.show({ message: error.message, failed: true, actions: instead });
    }
  }

  const item = (label: string, hint: string, task?: Task): MenuItem => ({
    label,
    hint,
    run: task && (() => perform(task)),
  });

  const shareItem = (label: string, hint: string, task: Task): MenuItem => ({
    label,
    hint,
    run: () => perform(task, [{ label: 'Save analysis', run: () => perform(saveAnalysis) }]),
  });

  const tables: Record<string, Task | undefined> = {
    [DATA_FILE]: analysis && (() => saveText(DATA_FILE, dataCsv(analysis.data))),
    [LINKAGE_FILE]: analysis && (() => saveText(LINKAGE_FILE, linkageCsv(analysis.tree))),
  };

  async function saveScript(name: string, { text, files }: Script): Promise<Notice> {
    const { message } = await saveText(name, [text]);
    const actions = files.map((file) => ({ label: file, run: () => tables[file]?.() }));
    return { message: `${message} To run it, download what it reads:`, actions };
  }

  const withPicture = (save: (picture: SVGSVGElement) => ReturnType<Task>): Task | undefined =>
    analysis &&
    (() => {
      const picture = drawPicture();
      return picture && save(picture);
    });

  const groups = analysis?.groups;
  return [
    {
      title: 'Figure',
      items: [
        item(
          'SVG',
          'Vector, editable',
          withPicture((picture) => saveFile('farlink.svg', svgBlob(picture))),
        ),
        item('PDF', 'Print, then Save as PDF', analysis && (() => void print())),
        {
          label: 'PNG',
          hint: 'dpi',
          variants: RESOLUTIONS.map((dpi) =>
            item(
              String(dpi),
              `PNG at ${dpi} dpi`,
              withPicture(async (picture) => saveFile('farlink.png', await pngBlob(picture, dpi))),
            ),
          ),
        },
      ],
    },
    {
      title: 'Results',
      items: [
        item(
          'Groups',
          groups ? 'CSV' : 'Cut the tree first',
          groups && (() => saveText('farlink-groups.csv', groupsCsv(analysis.tree, groups))),
        ),
        item('Newick', 'For tree viewers', analysis && (() => saveNewick(analysis.tree))),
        item('Linkage matrix', 'For SciPy', tables[LINKAGE_FILE]),
      ],
    },
    {
      title: 'Reproduce',
      items: [
        item(
          'Copy methods sentence',
          '',
          analysis && (() => copy('methods sentence', methodsText(analysis))),
        ),
        item('R script', '', analysis && (() => saveScript('farlink.R', rScript(analysis)))),
        item(
          'Python script',
          '',
          analysis && (() => saveScript('farlink_tree.py', pythonScript(analysis))),
        ),
        item('Data', 'As they were read', tables[DATA_FILE]),
      ],
    },
    {
      title: 'Share',
      items: [
        shareItem('Copy link', '', async () =>
          copy(
            'link',
            pageUrl() + (await toFragment(saved)),
            HOSTED ? 'It holds your data.' : LOCAL_LINK,
          ),
        ),
        item('Save analysis', 'To open here later', saveAnalysis),
        shareItem('Copy embed code', 'Element', () =>
          HOSTED
            ? copy('embed code', elementCode(saved, new URL('farlink.js', pageUrl()).href))
            : copy(
                'embed code',
                elementCode(saved, 'farlink.js'),
                'Put farlink.js beside your page.',
              ),
        ),
        shareItem('Copy embed code', 'Iframe', async () =>
          copy(
            'embed code',
            iframeCode(pageUrl(), await toFragment(saved), saved.figure.title),
            HOSTED ? '' : LOCAL_LINK,
          ),
        ),
      ],
    },
  ];
}

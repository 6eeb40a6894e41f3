// Hands an export to the user, as a download or on the clipboard, and gives the notice that says so.

import type { Clip } from '../export/clipboard.ts';
import { download, gathered } from '../export/download.ts';
import { elementCode, iframeCode } from '../export/embed.ts';
import { toFragment } from '../export/link.ts';
import { newickPieces } from '../export/newick.ts';
import type { Analysis } from '../model/analysis.ts';
import type { Tree } from '../model/tree.ts';
import type { Notice } from './notice.ts';
import { HOSTED } from './site-links.ts';

/** A text box is slow to lay out more than this. */
const LONGEST_SHOWN = 100_000;

const pageUrl = (): string => location.href.replace(/[?#].*/, '');

/** What to know about anything that refers to this page's address. */
function reach(elsewhere = ''): string {
  const isLocal = ['', 'localhost', '127.0.0.1'].includes(location.hostname);
  const local = ` It points to the copy of Farlink on this computer. ${elsewhere}`;
  return `It holds your data.${isLocal ? local : ''}`;
}

export function saveFile(name: string, content: Blob): Notice {
  download(name, content);
  return { message: `Downloaded ${name}.` };
}

export async function saveText(name: string, pieces: Iterable<string>): Promise<Notice> {
  return saveFile(name, await gathered(pieces));
}

export async function saveNewick(tree: Tree): Promise<Notice> {
  const { message } = await saveText('farlink.nwk', newickPieces(tree));
  if (!tree.labels?.some((label) => label.includes("'"))) return { message };
  const caution =
    'Some names hold an apostrophe. The file is correct, but R’s ape reads such names as NA.';
  return { message: `${message} ${caution}`, lasting: true };
}

export async function copy(what: string, clip: string | Clip, advice = ''): Promise<Notice> {
  const { text, html }: Clip = typeof clip === 'string' ? { text: clip } : clip;
  try {
    if (html)
      await navigator.clipboard.write([
        new ClipboardItem({ 'text/plain': text, 'text/html': html }),
      ]);
    else await navigator.clipboard.writeText(text);
    return {
      message: `Copied the ${what}. ${advice}`,
      text: text.length > LONGEST_SHOWN ? undefined : text,
    };
  } catch {
    return { message: `Copy the ${what} from here. ${advice}`, text };
  }
}

export async function copyLink(saved: Analysis): Promise<Notice> {
  return copy(
    'link',
    pageUrl() + (await toFragment(saved)),
    reach('Others can paste it into the Data box of their own copy.'),
  );
}

export async function copyElement(saved: Analysis): Promise<Notice> {
  if (HOSTED) {
    return copy('embed code', elementCode(saved, new URL('farlink.js', pageUrl()).href), reach());
  }
  const advice = 'Put farlink.js beside your page.';
  const notice = await copy('embed code', elementCode(saved, 'farlink.js'), advice);
  return { ...notice, actions: [{ label: 'Download farlink.js', run: saveElementScript }] };
}

/** The build puts it in the single file as text. */
async function saveElementScript(): Promise<void> {
  download(
    'farlink.js',
    await gathered([document.getElementById('farlink-js')?.textContent ?? '']),
  );
}

export async function copyIframe(saved: Analysis): Promise<Notice> {
  const code = iframeCode(pageUrl(), await toFragment(saved), saved.figure.title);
  return copy('embed code', code, reach());
}

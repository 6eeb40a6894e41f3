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

type Content = string | Clip | Promise<string>;

/** WebKit allows a copy only during the click, so text that is not ready is promised. */
async function toClipboard(content: Content): Promise<void> {
  const write = (parts: Record<string, string | Promise<Blob>>) =>
    navigator.clipboard.write([new ClipboardItem(parts)]);
  if (content instanceof Promise) {
    const blob = content.then((text) => new Blob([text], { type: 'text/plain' }));
    // The caller reports a failure of the text.
    blob.catch(() => {});
    return write({ 'text/plain': blob });
  }
  const { text, html }: Clip = typeof content === 'string' ? { text: content } : content;
  return html
    ? write({ 'text/plain': text, 'text/html': html })
    : navigator.clipboard.writeText(text);
}

export async function copy(what: string, content: Content, advice = ''): Promise<Notice> {
  const copied = toClipboard(content).then(
    () => true,
    () => false,
  );
  const clip = await content;
  const text = typeof clip === 'string' ? clip : clip.text;
  if (!(await copied)) return { message: `Copy the ${what} from here. ${advice}`, text };
  return {
    message: `Copied the ${what}. ${advice}`,
    text: text.length > LONGEST_SHOWN ? undefined : text,
  };
}

export async function copyLink(saved: Analysis): Promise<Notice> {
  const link = toFragment(saved).then((fragment) => pageUrl() + fragment);
  return copy('link', link, reach('Others can paste it into the Data box of their own copy.'));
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
  const code = toFragment(saved).then((fragment) =>
    iframeCode(pageUrl(), fragment, saved.figure.title),
  );
  return copy('embed code', code, reach());
}

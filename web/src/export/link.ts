import type { Analysis } from '../model/analysis.ts';
import { FarlinkError } from '../model/error.ts';
import { readAnalysis, writeAnalysis } from './saved.ts';

const PREFIX = '#analysis=';

/** Every current browser opens a link this long. It also bounds what a link can inflate to. */
export const LONGEST_FRAGMENT = 60_000;

/** Data do not deflate a hundredfold, so longer text is refused without trying. */
const LONGEST_TEXT = 100 * LONGEST_FRAGMENT;

function tooLarge(problem: string, remedy: string): FarlinkError {
  const limit = LONGEST_FRAGMENT.toLocaleString('en');
  return new FarlinkError('too-large', `${problem}: a link holds ${limit} characters. ${remedy}`);
}

function piped(content: BlobPart, transform: GenericTransformStream): Response {
  return new Response(new Blob([content]).stream().pipeThrough(transform));
}

/** The URL fragment that holds an analysis. Browsers never send a fragment to a server. */
export async function toFragment(saved: Analysis): Promise<string> {
  if (saved.text.length <= LONGEST_TEXT) {
    const deflated = await piped(
      writeAnalysis(saved),
      new CompressionStream('deflate'),
    ).arrayBuffer();
    if (PREFIX.length + (4 * deflated.byteLength) / 3 <= LONGEST_FRAGMENT) {
      const bytes = Array.from(new Uint8Array(deflated), (byte) => String.fromCharCode(byte));
      const base64 = btoa(bytes.join(''));
      return PREFIX + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
    }
  }
  throw tooLarge('These data are too large for a link', 'Save the analysis as a file instead.');
}

/** The fragment of a share link, or undefined for any other address or text. */
export function fragmentOf(text: string): string | undefined {
  const start = new RegExp(String.raw`^\s*(?:https?|file):[^\s#]+(?=${PREFIX})`).exec(text);
  return start ? text.slice(start[0].length).trimEnd() : undefined;
}

export async function fromFragment(fragment: string): Promise<Analysis> {
  if (fragment.length > LONGEST_FRAGMENT) {
    throw tooLarge('This link is too long', 'Ask for the analysis as a saved file.');
  }
  let json: string;
  try {
    const base64 = fragment.slice(PREFIX.length).replaceAll('-', '+').replaceAll('_', '/');
    const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    // The deflate format ends in a checksum, so a changed or missing character fails here.
    json = await piped(bytes, new DecompressionStream('deflate')).text();
  } catch {
    throw new FarlinkError(
      'bad-option',
      'This link is damaged, perhaps cut short in a message. Ask for the whole link or a saved file.',
    );
  }
  if (json.length > 2 * LONGEST_TEXT) {
    throw tooLarge('This link unpacks to too much text', 'Ask for the analysis as a saved file.');
  }
  return readAnalysis(json);
}

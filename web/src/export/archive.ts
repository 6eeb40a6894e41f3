import { md5 } from '@noble/hashes/legacy';
import { bytesToHex } from '@noble/hashes/utils';
import { strToU8, Zip, ZipDeflate } from 'fflate';
import type { Clustering } from '../model/clustering.ts';
import { type Language, scriptFiles, writeScript } from './script.ts';

type Bytes = Uint8Array<ArrayBuffer>;

/** A zip file of a script and all that it reads, in pieces between which a page can draw. */
export function* scriptArchive(analysis: Clustering, language: Language): Generator<Bytes> {
  const written: Bytes[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    written.push(bytes as Bytes);
  });

  /** Returns the file's digest. MD5 is the one that R can check with no package. */
  function* add(name: string, pieces: Iterable<string>): Generator<Bytes, string> {
    const entry = new ZipDeflate(name, { level: 1 });
    const hash = md5.create();
    zip.add(entry);
    for (const piece of pieces) {
      const bytes = strToU8(piece);
      hash.update(bytes);
      entry.push(bytes);
      yield* written.splice(0);
    }
    entry.push(new Uint8Array(), true);
    return bytesToHex(hash.digest());
  }

  const digests: [string, string][] = [];
  for (const [name, pieces] of scriptFiles(analysis, language)) {
    digests.push([name, yield* add(name, pieces)]);
  }
  yield* add(language.file, [writeScript(analysis, language, digests)]);
  zip.end();
  yield* written;
}

import { migrated } from '../export/migrations.ts';
import { type Analysis, analysisOf, type Patch } from '../model/analysis.ts';
import { ATTRIBUTES, type Attribute, withAttributes } from '../model/attributes.ts';
import type { Fields } from '../model/json.ts';
import type { Store } from '../state/store.ts';
import type { Given } from './source.ts';

/**
 * Keeps a store in step with what an element's author gives. A saved analysis is overruled by
 * attributes, and those by the reader, until the attribute is set again.
 */
export class Authorship {
  /** In the order in which they were last set. */
  readonly #attributes = new Map<string, string>();
  /** Those that the store has not heard of yet. */
  readonly #fresh = new Set<string>();
  /** Those that hold for any data, as they were when all were last good. */
  #general: [string, string][] = [];
  #loaded?: Given;

  set(attribute: string, text: string | null): void {
    this.#attributes.delete(attribute);
    if (text !== null) this.#attributes.set(attribute, text);
    this.#fresh.add(attribute);
  }

  /** What data of the reader's own start with. */
  over(analysis: Analysis): Analysis {
    return withAttributes(analysis, this.#general);
  }

  /** Throws if an attribute is bad. `version` is the format whose defaults the markup counts on. */
  apply(store: Store, given: Given | undefined, version: number): void {
    if (given === this.#loaded && this.#fresh.size === 0) return;
    const authored = migrated(
      withAttributes(given?.analysis ?? analysisOf(''), this.#attributes),
      version,
    );
    const fresh = [...this.#fresh].map((name) => ATTRIBUTES.get(name) as Attribute);
    this.#fresh.clear();
    this.#general = [...this.#attributes].filter(([name]) => ATTRIBUTES.get(name)?.key);
    if (given !== this.#loaded || fresh.some(({ key }) => !key)) {
      this.#loaded = given;
      store.load(authored, given?.data);
    } else {
      const patch: Record<string, Fields> = {};
      for (const { section, key = '' } of fresh) {
        patch[section] = { ...patch[section], [key]: (authored[section] as Fields)[key] };
      }
      store.patch(patch as Patch);
    }
  }
}

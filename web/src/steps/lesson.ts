import { replay } from '../engine/steps.ts';
import type { Dataset } from '../model/dataset.ts';
import { linkageOf, type Method } from '../model/method.ts';
import { insertionStory } from './insertions.ts';
import { mergeStory } from './merges.ts';
import type { Story } from './step.ts';
import { Names } from './words.ts';

export interface Lesson extends Story {
  data: Dataset;
  method: Method;
  names: Names;
}

/** Has the core replay a method, and puts its numbers into words and tables. */
export async function lessonOn(data: Dataset, method: Method): Promise<Lesson> {
  const steps = await replay(data, method);
  const names = new Names(data);
  const story =
    'stages' in steps
      ? mergeStory(steps, linkageOf(method), names)
      : insertionStory(steps, method.algorithm === 'slink' ? 'slink' : 'clink', names);
  return { ...story, data, method, names };
}

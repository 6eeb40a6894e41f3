import { treePicture } from '../../draw/picture.ts';
import { buildScene } from '../../draw/scene.ts';
import { FONT, type Picture } from '../../draw/sheet.ts';
import { profilePicture, silhouettePicture } from '../../evidence/pictures.ts';
import type { FigureSettings } from '../../model/figure.ts';
import type { JobControl } from '../../model/method.ts';
import type { Result } from '../../state/pipeline.ts';
import type { Lesson } from '../../steps/lesson.ts';
import { groupCount } from '../../tree/cut.ts';

/** Gives a picture in a style. */
export type Painter = (figure: FigureSettings) => Picture;

/** What the view on show would export. */
export interface Shown {
  kind: 'tree' | 'tanglegram' | 'step';
  paint: Painter;
  lesson?: Lesson;
}

export function shownTree({ tree, options }: Result): Shown {
  const paint: Painter = ({ monochrome }) =>
    treePicture(buildScene(tree, { ...options, monochrome }, FONT));
  return { kind: 'tree', paint };
}

export interface Plot {
  name: string;
  file: string;
  applies(result: Result): boolean;
  measure(result: Result, control: JobControl): Promise<Painter>;
}

/** The evidence plots, which can be exported whether or not they are on show. */
export const PLOTS: Record<string, Plot> = {
  silhouettes: {
    name: 'Silhouettes',
    file: 'farlink-silhouettes',
    applies: ({ tree, groups }) => Boolean(groups && groupCount(tree, groups) > 1),
    measure: (result, control) => silhouettePicture(result, result.groups as Int32Array, control),
  },
  profile: {
    name: 'Number of groups',
    file: 'farlink-number-of-groups',
    applies: ({ data }) => data.n > 2,
    measure: (result, control) => profilePicture(result, result.groups, control),
  },
};

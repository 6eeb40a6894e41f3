import { race } from '../race/race.js';
import { AWKWARD } from './cliffs.js';

export default () =>
  race(
    'Other linkages on awkward data',
    ['average', 'single', 'ward', 'centroid'].flatMap((linkage) =>
      AWKWARD.map(([kind, d]) => ({ data: { kind, n: 5000, d }, method: { linkage }, target: 1 })),
    ),
  );

// Cynthia Brewer's ColorBrewer schemes (Apache License 2.0), blended as D3 blends them.

import { interpolateRgbBasis } from 'd3-interpolate';

const blend = (colours: string) => interpolateRgbBasis(colours.split(' '));

export const interpolateRdBu = blend(
  '#67001f #b2182b #d6604d #f4a582 #fddbc7 #f7f7f7 #d1e5f0 #92c5de #4393c3 #2166ac #053061',
);
export const interpolateRdYlBu = blend(
  '#a50026 #d73027 #f46d43 #fdae61 #fee090 #ffffbf #e0f3f8 #abd9e9 #74add1 #4575b4 #313695',
);
export const interpolatePRGn = blend(
  '#40004b #762a83 #9970ab #c2a5cf #e7d4e8 #f7f7f7 #d9f0d3 #a6dba0 #5aae61 #1b7837 #00441b',
);
export const interpolateYlGnBu = blend(
  '#ffffd9 #edf8b1 #c7e9b4 #7fcdbb #41b6c4 #1d91c0 #225ea8 #253494 #081d58',
);
export const interpolateBlues = blend(
  '#f7fbff #deebf7 #c6dbef #9ecae1 #6baed6 #4292c6 #2171b5 #08519c #08306b',
);
export const interpolateReds = blend(
  '#fff5f0 #fee0d2 #fcbba1 #fc9272 #fb6a4a #ef3b2c #cb181d #a50f15 #67000d',
);
export const interpolateGreys = blend(
  '#ffffff #f0f0f0 #d9d9d9 #bdbdbd #969696 #737373 #525252 #252525 #000000',
);

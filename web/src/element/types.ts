import type { Dataset } from '../model/dataset.ts';
import type { FigureSettings, Orientation, View } from '../model/figure.ts';
import type { Basis, Palette, Shading } from '../model/heatmap.ts';
import type { Algorithm, Linkage, Metric, Scale } from '../model/method.ts';
import type { DecimalMark, Kind } from '../model/reading.ts';
import type { Transform } from '../model/transform.ts';
import type { Tree } from '../model/tree.ts';

/** `<farlink-dendrogram>`. Every property but `data` reflects the attribute of the same name. */
export interface FarlinkDendrogram extends HTMLElement {
  /** Text or a dataset, which takes the place of `src` and of inline data. */
  data: string | Dataset | undefined;
  src: string | null;
  /** The address of a second table, or its text. */
  annotations: string | null;
  /** A list, or the same as JSON. */
  transforms: string | Transform[] | null;
  kind: Kind | null;
  decimal: DecimalMark | null;
  transpose: boolean;
  /** Any options of `parse`, as JSON. */
  options: string | null;
  /** As in a saved analysis, as JSON. */
  reading: string | null;
  linkage: Linkage | null;
  metric: Metric | null;
  p: string | number | null;
  scale: Scale | null;
  algorithm: Algorithm | null;
  k: string | number | null;
  cutHeight: string | number | null;
  /** Such as "5, 10, 25". */
  thresholds: string | null;
  view: View | null;
  orientation: Orientation | null;
  shading: Shading | null;
  palette: Palette | null;
  colourScale: FigureSettings['colourScale'] | null;
  limits: FigureSettings['limits'] | null;
  colourMin: string | number | null;
  colourMax: string | number | null;
  columnOrder: FigureSettings['columnOrder'] | null;
  columnBasis: Basis | null;
  columnGroups: string | number | null;
  splitRows: string | null;
  splitColumns: string | null;
  /** A list of names, as JSON. */
  hiddenStrips: string | null;
  leafOrder: FigureSettings['leafOrder'] | null;
  figureTitle: string | null;
  axisTitle: string | null;
  axisMax: string | number | null;
  logAxis: boolean;
  similarity: boolean;
  italic: boolean;
  labelsFrom: string | null;
  /** These three are JSON. */
  labelRows: string | null;
  groupColours: string | null;
  categoryColours: string | null;
  /** These four are "true" or "false". */
  cutLine: string | boolean | null;
  tieMarks: string | boolean | null;
  legend: string | boolean | null;
  caption: string | boolean | null;
  practice: boolean;
  support: boolean;
  evidence: boolean;
  editable: boolean;
}

/** The `detail` of each event. */
export interface FarlinkDetails {
  'farlink-render': { tree: Tree; groups?: Int32Array };
  'farlink-select': { rows: number[]; labels: string[] };
  'farlink-error': Error;
}

type FarlinkEvents = { [Name in keyof FarlinkDetails]: CustomEvent<FarlinkDetails[Name]> };

declare global {
  interface HTMLElementTagNameMap {
    'farlink-dendrogram': FarlinkDendrogram;
  }
  interface GlobalEventHandlersEventMap extends FarlinkEvents {}
}

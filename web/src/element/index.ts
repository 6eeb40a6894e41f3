import { DendrogramElement } from './element.ts';

export type { FarlinkDendrogram, FarlinkDetails } from './types.ts';

customElements.define('farlink-dendrogram', DendrogramElement);

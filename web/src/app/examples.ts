import { type Analysis, analysisOf } from '../model/analysis.ts';
import type { Method } from '../model/method.ts';
import bacteria from './examples/bacteria.csv?raw';
import bridge from './examples/bridge.csv?raw';
import dune from './examples/dune.csv?raw';
import eurodist from './examples/eurodist.csv?raw';
import flu from './examples/flu.fasta?raw';
import fluSamples from './examples/flu-samples.csv?raw';
import genes from './examples/genes.csv?raw';
import geneSamples from './examples/genes-samples.csv?raw';
import iris from './examples/iris.csv?raw';
import pacific from './examples/pacific.csv?raw';
import usarrests from './examples/usarrests.csv?raw';
import { geneRecipe } from './prepare/recipes.ts';

export interface Example {
  name: string;
  /** What the data are, and who made them. */
  credit: string;
  analysis: Analysis;
}

function analysis(text: string, k: number, method: Method = {}): Analysis {
  return analysisOf(text, { method, figure: { cut: { k } } });
}

/** The page opens with the first. */
export const EXAMPLES: Example[] = [
  {
    name: 'European road distances',
    credit: 'Kilometres between 21 cities. The Cambridge Encyclopaedia (Crystal 1990), through R.',
    analysis: analysis(eurodist, 4),
  },
  {
    name: 'Five bacteria',
    credit: '5S ribosomal RNA distances, from the worked example of complete linkage on Wikipedia.',
    analysis: analysis(bacteria, 2),
  },
  {
    name: 'US arrests',
    credit: 'Arrests per 100,000 residents and per cent urban, 1973. McNeil (1977), through R.',
    analysis: analysis(usarrests, 4, { scale: 'zscore' }),
  },
  {
    name: 'Iris flowers',
    credit: 'Three species, measured in centimetres. Anderson (1935) and Fisher (1936), through R.',
    analysis: analysis(iris, 3),
  },
  {
    name: 'Dune meadows',
    credit: "Cover of 30 plants at 20 Dutch sites. Jongman et al. (1987), through R's vegan.",
    analysis: analysis(dune, 4, { metric: 'braycurtis' }),
  },
  {
    name: 'Gene counts',
    credit:
      'Every 20th gene of the Tag-Seq example in Bioconductor’s DESeq (Anders and Huber 2010).',
    analysis: analysisOf(genes, {
      prepare: { transforms: geneRecipe('rows', 6, 50).transforms, sheet: geneSamples },
      figure: { view: 'heatmap', cut: { k: 4 } },
    }),
  },
  {
    name: 'Influenza outbreak',
    credit:
      'The variable sites of two genes in 44 isolates of the 2009 pandemic. GenBank, through R’s adegenet.',
    analysis: analysisOf(flu, {
      prepare: { sheet: fluSamples },
      figure: { cut: { height: 8 } },
    }),
  },
  {
    name: 'Pacific places',
    credit: 'The 38 places that name the Pacific’s time zones, from the public-domain tz database.',
    analysis: analysisOf(pacific, { figure: { cut: { height: 3000 } } }),
  },
  {
    name: 'Two groups and a bridge',
    credit: 'Made-up points. Step through single linkage to see it chain across the bridge.',
    analysis: { ...analysis(bridge, 2), figure: { view: 'steps', cut: { k: 2 } } },
  },
];

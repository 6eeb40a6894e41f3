import { scriptArchive } from '../export/archive.ts';
import { DATA_FILE, dataCsv } from '../export/data.ts';
import { gathered } from '../export/download.ts';
import { groupsCsv } from '../export/groups.ts';
import { LINKAGE_FILE, linkageCsv } from '../export/linkage.ts';
import { methodsText } from '../export/methods.ts';
import { PYTHON } from '../export/python.ts';
import { R } from '../export/r.ts';
import { analysisPieces } from '../export/saved.ts';
import type { Language } from '../export/script.ts';
import type { Analysis } from '../model/analysis.ts';
import { type Clustering, originOf } from '../model/clustering.ts';
import {
  copy,
  copyElement,
  copyIframe,
  copyLink,
  saveFile,
  saveNewick,
  saveText,
} from './deliver.ts';
import { type FigureExport, figureItems } from './figure/items.ts';
import { copyTable, saveDistances, saveProfiles, saveTable } from './groups/downloads.ts';
import type { MenuItem, MenuSection } from './menu.ts';
import type { Notice, NoticeBoard, Work } from './notice.ts';

/** What there is to export now. */
export interface Exportable {
  /** Absent while the text is being read. */
  saved?: Analysis;
  /** Absent until the tree for the present data and method is drawn. */
  analysis?: Clustering;
  /** The picture is then of two trees, and all else is still of the page's own. */
  comparing: boolean;
  picture: FigureExport;
}

/** An item without work is disabled. `instead` is offered if the work fails. */
export type Item = (
  label: string,
  hint: string,
  work?: Work,
  instead?: Notice['actions'],
) => MenuItem;

function resultItems({ analysis, saved }: Exportable, item: Item): MenuItem[] {
  const groups = analysis?.groups;
  const grouped = groups || analysis?.figure.thresholds?.length ? analysis : undefined;
  const once = (ready: unknown, hint: string) => (analysis && !ready ? 'Cut the tree first' : hint);
  return [
    item(
      'Your table',
      once(grouped, 'With each row’s group'),
      grouped && saved && (() => saveTable('farlink-table', grouped, saved)),
    ),
    item('Copy your table', '', grouped && saved && (() => copyTable(grouped, saved))),
    item(
      'Groups',
      once(grouped, 'CSV'),
      grouped && (() => saveText('farlink-groups.csv', groupsCsv(grouped))),
    ),
    item('Profiles', once(groups, 'CSV'), groups && (() => saveProfiles(analysis, groups))),
    item(
      'Table',
      'In tree order',
      analysis &&
        saved &&
        (() => saveTable('farlink-ordered', analysis, saved, analysis.tree.order)),
    ),
    item('Distances', 'In tree order', analysis && (() => saveDistances(analysis))),
    item('Newick', 'For tree viewers', analysis && (() => saveNewick(analysis.tree))),
    item(
      'Linkage matrix',
      'For SciPy',
      analysis && (() => saveText(LINKAGE_FILE, linkageCsv(analysis.tree))),
    ),
  ];
}

function reproductionItems({ analysis }: Exportable, item: Item): MenuItem[] {
  const script = (language: Language): Work | undefined =>
    analysis &&
    (async () => saveFile(language.archive, await gathered(scriptArchive(analysis, language))));
  const data = analysis && (() => saveText(DATA_FILE, dataCsv(originOf(analysis).read)));
  const sentence = analysis && (() => copy('methods sentence', methodsText(analysis)));
  return [
    item('Copy methods sentence', '', sentence),
    item('R script', 'With its files, zipped', script(R)),
    item('Python script', 'With its files, zipped', script(PYTHON)),
    item('Data', 'As they were read', data),
  ];
}

function shareItems({ saved }: Exportable, item: Item): MenuItem[] {
  const save = item(
    'Save analysis',
    'To open here later',
    saved && (() => saveText('farlink-analysis.json', analysisPieces(saved))),
  );
  const instead = [{ label: save.label, run: () => save.run?.() }];
  return [
    item('Copy link', '', saved && (() => copyLink(saved)), instead),
    save,
    item('Copy embed code', 'Element', saved && (() => copyElement(saved)), instead),
    item('Copy embed code', 'Iframe', saved && (() => copyIframe(saved)), instead),
  ];
}

/** The content of the Export menu. */
export function exportSections(exportable: Exportable, board: NoticeBoard): MenuSection[] {
  const item: Item = (label, hint, work, instead) => ({
    label,
    hint,
    run: work && (() => board.follow(work, instead)),
  });
  const whose = exportable.comparing ? ' (the Tree view)' : '';
  return [
    { title: 'Figure', items: figureItems(exportable.picture, Boolean(exportable.analysis), item) },
    { title: `Results${whose}`, items: resultItems(exportable, item) },
    { title: `Reproduce${whose}`, items: reproductionItems(exportable, item) },
    { title: `Share${whose}`, items: shareItems(exportable, item) },
  ];
}

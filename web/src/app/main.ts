import { compareStyles } from '../compare/styles.ts';
import { evidenceStyles } from '../evidence/styles.ts';
import { FIGURE_ONLY } from '../export/embed.ts';
import { theme } from '../form/theme.ts';
import { viewerStyles } from '../viewer/styles.ts';
import { showFigureOnly } from './figure-only.ts';
import { Page } from './page.ts';
import './styles/page.css';
import './styles/controls.css';
import './styles/groups.css';
import './styles/overlays.css';

document.adoptedStyleSheets = [theme, viewerStyles, evidenceStyles, compareStyles].flatMap(
  ({ styleSheet }) => styleSheet ?? [],
);

if (new URLSearchParams(location.search).has(FIGURE_ONLY)) showFigureOnly(document.body);
else new Page(document.body).start();

import { theme } from '../viewer/theme.ts';
import './article.css';

document.adoptedStyleSheets = [theme.styleSheet as CSSStyleSheet];

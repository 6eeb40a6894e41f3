import { theme } from '../form/theme.ts';
import './article.css';

document.adoptedStyleSheets = [theme.styleSheet as CSSStyleSheet];

import { html, render } from 'lit';

render(html`<header><h1>Farlink</h1></header>`, document.body);

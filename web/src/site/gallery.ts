import { html, render } from 'lit';
import { dedent } from '../element/source.ts';
import './article.ts';

// Each listing is read from its live example, so the two cannot differ.
for (const example of document.querySelectorAll<HTMLElement>('.example')) {
  const source = dedent(example.innerHTML).replaceAll('=""', '');
  render(html`<pre><code>${source}</code></pre>`, example);
}

import { html, nothing, render, type TemplateResult } from 'lit';

export interface MenuItem {
  label: string;
  hint: string;
  /** Absent when the item cannot be used now. */
  run?(): void;
  /** Small items that share this one's line. Their hints are their full names. */
  variants?: MenuItem[];
}

export interface MenuSection {
  title: string;
  items: MenuItem[];
}

const MOVES: Record<string, (at: number) => number> = {
  ArrowDown: (at) => at + 1,
  ArrowRight: (at) => at + 1,
  ArrowUp: (at) => at - 1,
  ArrowLeft: (at) => at - 1,
  Home: () => 0,
  End: () => -1,
};

/** A button that opens a menu, after the WAI-ARIA menu button pattern. */
export class Menu {
  readonly #host: HTMLElement;
  readonly #label: string;
  readonly #sections: () => MenuSection[];
  #open = false;

  constructor(host: HTMLElement, label: string, sections: () => MenuSection[]) {
    this.#host = host;
    this.#label = label;
    this.#sections = sections;
    host.addEventListener('keydown', (event) => this.#pressed(event));
    host.addEventListener('focusout', ({ relatedTarget }) => {
      if (!host.contains(relatedTarget as Node | null)) this.#setOpen(false);
    });
    this.update();
  }

  update(): void {
    const toggle = (): void => (this.#open ? this.#close() : this.#show(0));
    render(
      html`
        <button class="primary disclosure" tabindex="0" aria-haspopup="menu" aria-expanded=${this.#open} @click=${toggle}>${this.#label}</button>
        <div class="menu" role="menu" tabindex="-1" aria-label=${this.#label} ?hidden=${!this.#open}>
          ${this.#sections().map(
            ({ title, items }) => html`<div role="group" aria-label=${title}>
              <div class="menu-title" aria-hidden="true">${title}</div>
              ${items.map((item) => this.#line(item))}
            </div>`,
          )}
        </div>`,
      this.#host,
    );
  }

  #line(item: MenuItem): TemplateResult {
    const { label, hint, variants } = item;
    const content = html`<span>${label}</span> <small>${hint}</small>`;
    if (!variants) return this.#button(item, content);
    return html`<div class="menu-variants">
      <span aria-hidden="true">${label}</span>
      ${variants.map((variant) => this.#button(variant, variant.label, variant.hint))}
      <small aria-hidden="true">${hint}</small>
    </div>`;
  }

  #button({ run }: MenuItem, content: unknown, name?: string): TemplateResult {
    const choose = (): void => {
      if (!run) return;
      this.#close();
      run();
      this.update();
    };
    return html`<button role="menuitem" tabindex="-1" aria-label=${name ?? nothing} aria-disabled=${!run} @click=${choose}>${content}</button>`;
  }

  #items(): HTMLElement[] {
    return Array.from(this.#host.querySelectorAll<HTMLElement>('[role^=menuitem]'));
  }

  #setOpen(open: boolean): void {
    if (open === this.#open) return;
    this.#open = open;
    this.update();
  }

  #show(index: number): void {
    this.#setOpen(true);
    const items = this.#items();
    items.at(index % items.length)?.focus();
  }

  #close(): void {
    this.#host.querySelector('button')?.focus();
    this.#setOpen(false);
  }

  #pressed(event: KeyboardEvent): void {
    if (this.#open && (event.key === 'Escape' || event.key === 'Tab')) this.#close();
    const move = MOVES[event.key];
    if (!move || (!this.#open && event.key !== 'ArrowDown')) return;
    event.preventDefault();
    this.#show(move(this.#items().indexOf(event.target as HTMLElement)));
  }
}

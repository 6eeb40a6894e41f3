/**
 * What the embedded font holds and a PDF can set letter by letter: Latin, Greek, Cyrillic, and
 * common punctuation and signs. Scripts that join their letters or run from the right cannot be.
 */
const SETTABLE =
  /^[ -~\u00a0-\u02ff\u0384-\u038a\u038c\u038e-\u03a1\u03a3-\u0482\u048a-\u052f\u1e00-\u1eff\u2000-\u200a\u2010-\u2027\u202f-\u205e\u2074-\u208e\u20a0-\u20be\u2100-\u214f\u2190-\u2195\u2212\u221a\u221e\u2248\u2260\u2264\u2265\u2640\u2642]*$/;

/** The texts of a figure that a PDF holds as pictures of their letters. */
export function unsettable(figure: SVGSVGElement): SVGTextElement[] {
  const texts = [...figure.querySelectorAll('text')];
  return texts.filter((text) => !SETTABLE.test(text.textContent.normalize()));
}

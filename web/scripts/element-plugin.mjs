/** A classic script is read in its page's encoding. The minifier cannot escape inside templates. */
function toAscii(code) {
  return code.replace(
    /[^\0-~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Nothing runs on a server, or when the script is loaded a second time. */
const WANTED = 'globalThis.customElements&&!customElements.get("farlink-dendrogram")';

/** Makes the element's script safe to load anywhere. */
export function elementScript() {
  return {
    name: 'farlink:element-script',
    generateBundle(_, bundle) {
      const entry = Object.values(bundle).find((file) => file.isEntry);
      entry.code = `${WANTED}&&(()=>{"use strict";${toAscii(entry.code)}\n})();`;
    },
  };
}

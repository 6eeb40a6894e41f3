/** A classic script is read in its page's encoding. The minifier cannot escape inside templates. */
function toAscii(code) {
  return code.replace(
    /[^\0-~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Makes farlink.js safe to load anywhere. */
export function elementScript() {
  // Nothing runs on a server, or when the script is loaded a second time.
  const output = {
    postBanner: 'globalThis.customElements&&!customElements.get("farlink-dendrogram")&&(()=>{',
    postFooter: '})();',
  };
  return {
    name: 'farlink:element-script',
    config: () => ({ build: { rolldownOptions: { output } } }),
    generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) if (file.isEntry) file.code = toAscii(file.code);
    },
  };
}

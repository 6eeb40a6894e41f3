/** Takes a file dropped anywhere on the page, which the browser would open in the page's place. */
export function acceptDrops(target: HTMLElement, open: (file: File) => void): void {
  const follow = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    target.classList.toggle('data-dropping', event.type === 'dragover');
    const [file] = event.dataTransfer.files;
    if (event.type === 'drop' && file) open(file);
  };
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    target.ownerDocument.addEventListener(type, follow);
  }
}

export function saveFile(name: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari may not have begun to read it yet.
  window.setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

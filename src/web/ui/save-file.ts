export function saveFile(name: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // The URL is kept for a while, since Safari may not have begun to read the file yet.
  window.setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // The browser reads the file some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

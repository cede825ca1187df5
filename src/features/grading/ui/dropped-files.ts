import type { OpenedFile } from '../submissions/files.ts';

async function listFiles(entry: FileSystemEntry): Promise<OpenedFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [Object.assign(file, { relativePath: entry.fullPath })];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const children: FileSystemEntry[] = [];
  const readPart = () =>
    new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  // A browser returns a folder's entries in batches, and an empty batch at the end.
  for (let part = await readPart(); part.length; part = await readPart()) children.push(...part);
  children.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  return (await Promise.all(children.map(listFiles))).flat();
}

/**
 * Returns the dropped files, with each folder replaced by the files in it. Call it during the drop
 * event.
 */
export async function readDroppedFiles({ items }: DataTransfer): Promise<OpenedFile[]> {
  const found = [...items].map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? listFiles(entry) : (item.getAsFile() ?? []);
  });
  return (await Promise.all(found)).flat();
}

// Lists the files that the reader picks or drops. Nothing is sent or stored.

import type { Limits } from "./data";

export class TooMany extends Error {}

export interface NamedFile {
  name: string;
  /** None if the browser could not open it. */
  content?: Blob;
}

/** Sorts folder by folder, as the command walks. */
export const byPath = (a: string, b: string): number =>
  a.replaceAll("/", "\0") < b.replaceAll("/", "\0") ? -1 : 1;

function isIgnored(name: string, limits: Limits): boolean {
  const below = name.split("/").slice(1);
  return (
    below.some((folder) => limits.ignored_folders.includes(folder)) ||
    (below.length > 0 &&
      limits.ignored_extensions.some((extension) => name.toLowerCase().endsWith(extension)))
  );
}

export function picked(list: FileList | null, limits: Limits): NamedFile[] {
  return [...(list ?? [])]
    .map((file) => ({ name: file.webkitRelativePath || file.name, content: file }))
    .filter(({ name }) => !isIgnored(name, limits));
}

/** Lists dropped files and the contents of dropped folders. It must be called during the drop event. */
export async function dropped(transfer: DataTransfer, limits: Limits): Promise<NamedFile[]> {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.length === 0) return picked(transfer.files, limits);
  const files: NamedFile[] = [];
  for (const entry of entries) {
    const name = entry.fullPath.slice(1);
    if (isIgnored(name, limits)) continue;
    if (entry.isFile) {
      const content = await new Promise<File | undefined>((done) =>
        (entry as FileSystemFileEntry).file(done, () => done(undefined)),
      );
      if (files.push({ name, content }) > limits.max_files) throw new TooMany();
      continue;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const next = () => new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
    for (let batch = await next(); batch.length > 0; batch = await next()) entries.push(...batch);
  }
  return files;
}

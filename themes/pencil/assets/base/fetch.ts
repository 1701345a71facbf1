/** Milliseconds: enough for the largest file on a slow connection, and short of a reader's patience. */
const patience = 20_000;

/** Fetches a text. It fails on a bad status, and on a server that hangs. */
export async function fetchText(url: string): Promise<string> {
  const response = await fetch(url, { signal: AbortSignal.timeout(patience) });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.text();
}

/** Fetches a large file, and reports how much has come. It fails on a bad status, and on a server that stops sending. */
export async function fetchBytes(url: string, report: (bytes: number) => void): Promise<ArrayBuffer> {
  const response = await inTime(fetch(url));
  if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
  const reader = response.body.getReader();
  const chunks: BlobPart[] = [];
  let bytes = 0;
  for (let next = await inTime(reader.read()); !next.done; next = await inTime(reader.read())) {
    chunks.push(next.value);
    bytes += next.value.length;
    report(bytes);
  }
  return new Blob(chunks).arrayBuffer();
}

/** Fails what cannot be aborted, such as an import, if it hangs. */
export const inTime = <T>(task: Promise<T>): Promise<T> =>
  Promise.race([task, new Promise<never>((_, reject) => setTimeout(reject, patience))]);

// The Worker: it loads the Go checker and feeds it the reader's files.

import { fetchBytes, fetchText, inTime } from "../base/fetch";
import type { Job, Reply } from "./checker";
import type { CheckerFiles } from "./data";
import type { NamedFile } from "./files";

/** Go's wasm_exec.js defines this. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** upgrade/wasm/program defines this. A call gives undefined if the program has crashed. */
declare const checker: Record<
  "load" | "begin" | "read" | "check",
  (...args: unknown[]) => string | Error | undefined
>;

function call(name: keyof typeof checker, ...args: unknown[]): string {
  const result = checker[name](...args);
  if (typeof result !== "string") throw result ?? new Error("the program has stopped");
  return result;
}

const reply = (message: Reply): void => postMessage(message);

async function start({ program, size, runtime, data }: CheckerFiles): Promise<void> {
  const report = (done: number) => reply({ progress: { step: "loading", done, total: size } });
  report(0);
  await inTime(import(runtime));
  // One after the other, so that on a slow line the large file cannot make the small one time out.
  const table = await fetchText(data);
  const go = new Go();
  const { instance } = await WebAssembly.instantiate(await fetchBytes(program, report), go.importObject);
  void go.run(instance);
  call("load", table);
}

/** Returns a file's bytes, or why it is skipped. */
async function contentOf(
  { content }: NamedFile,
  maxBytes: number,
): Promise<Uint8Array | "large" | "unreadable"> {
  if (content && content.size > maxBytes) return "large";
  const bytes = await content?.arrayBuffer().catch(() => undefined);
  return bytes ? new Uint8Array(bytes) : "unreadable";
}

let started: Promise<void> | undefined;
let scanned = new Set<number>();
let scannedFor = "";

async function work({ setup, groups, request: { from, to, hops, filter } }: Job): Promise<void> {
  started ??= start(setup.checker);
  await started;
  if (scannedFor !== `${from} ${to}`) {
    call("begin", JSON.stringify({ from, to, hops }));
    [scanned, scannedFor] = [new Set(), `${from} ${to}`];
  }
  const files = groups
    .filter(({ id }) => !scanned.has(id))
    .flatMap(({ id, files }) => files.map((file) => ({ id, file })));
  for (const [done, { id, file }] of files.entries()) {
    reply({ progress: { step: "reading", done, total: files.length } });
    call("read", id, file.name, await contentOf(file, setup.limits.max_bytes));
  }
  scanned = new Set(groups.map(({ id }) => id));
  reply({ answer: JSON.parse(call("check", JSON.stringify({ filter, groups: [...scanned] }))) });
}

addEventListener("message", ({ data }: MessageEvent<Job>) => {
  work(data).catch((error) => reply({ error: String(error) }));
});

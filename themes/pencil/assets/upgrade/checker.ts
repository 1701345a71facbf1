// The page's side of the checker. The Worker starts when the reader first gives files.

import type { Answer, Setup } from "./data";
import type { NamedFile } from "./files";

/** A file or a folder that the reader can remove as one. The Worker scans each ID once. */
export interface Group {
  id: number;
  files: NamedFile[];
}

export interface Job {
  setup: Required<Pick<Setup, "checker" | "limits">>;
  groups: Group[];
  /** See `begin` and `check` in upgrade/wasm/program. */
  request: { from: string; to: string; hops: object; filter: object };
}

export interface Progress {
  step: "loading" | "reading";
  done: number;
  total: number;
}

export type Reply = { progress: Progress } | { answer: Answer } | { error: string };

export class CheckerFailed extends Error {}

export class Checker {
  private worker?: Worker;
  private last: Promise<unknown> = Promise.resolve();

  constructor(private readonly setup: Setup) {}

  /** Jobs take turns, so each reply belongs to the job that is running. */
  check(groups: Group[], request: Job["request"], report: (progress: Progress) => void): Promise<Answer> {
    const result = this.last
      .then(() => this.run(groups, request, report))
      .catch((cause) => {
        this.worker?.terminate(); // the next job starts afresh
        this.worker = undefined;
        throw new CheckerFailed("the checker failed", { cause });
      });
    this.last = result.catch(() => undefined);
    return result;
  }

  private run(
    groups: Group[],
    request: Job["request"],
    report: (progress: Progress) => void,
  ): Promise<Answer> {
    const { checker, limits } = this.setup;
    if (!checker) throw new Error("the site has no checker");
    this.worker ??= new Worker(import.meta.url, { type: "module" });
    const { worker } = this;
    return new Promise((answered, failed) => {
      worker.onerror = failed;
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("progress" in data) report(data.progress);
        else if ("answer" in data) answered(data.answer);
        else failed(data.error);
      };
      worker.postMessage({ setup: { checker, limits }, groups, request } satisfies Job);
    });
  }
}

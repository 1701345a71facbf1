// Judges what files use by its state at the target release. The twin of verdict/judge.go, which gives the reasons.

import { type Fate, isUnstable, type Judgement, type Turn, type Use } from "./data";
import { compare, isPatch, nextMinor, parseVersion, series } from "./route";

const severities = ["blocker", "warning", "info"] as const;
export type Severity = (typeof severities)[number];
const rank = ({ severity }: Pick<Verdict, "severity">): number => severities.indexOf(severity);

interface Verdict extends Pick<Fate, "type" | "name" | "program" | "path" | "replacement"> {
  severity: Severity;
  effect: string;
  release?: string;
  locked_to?: string;
  likely?: boolean;
  doubt?: string;
  changes: string[];
}

export interface Finding extends Verdict {
  use: Use;
}

type Named = Pick<Use, "type" | "name" | "kind" | "value" | "under">;

const longestCommonWord = "--kubeconfig".length;
const mostSuccessors = 5;

function doubted(verdict: Verdict | undefined, doubt: string | undefined, severity: Severity) {
  return verdict && doubt && rank(verdict) < rank({ severity }) ? { ...verdict, severity, doubt } : verdict;
}

function keysOf({ type, name, kind, value, under }: Named): string[] {
  if (type === "api") return [`api ${name} ${kind?.toLowerCase() ?? ""}`.trim()];
  if (type === "metric") return [`metric ${name}`, `metric ${name.replace(/_(bucket|sum|count)$/, "")}`];
  if (type === "label") return [`setting ${name}`, `setting ${name.split("/")[0]}/*`];
  if (type !== "setting") return [`${type} ${name}`];
  return value ? [`setting ${name}=${value}`] : [`setting ${under}.${name}`, `setting ${name}`];
}

export class Judge {
  private readonly byKey = new Map<string, Fate[]>();

  constructor(
    private readonly judgement: Judgement,
    private readonly from: string,
    private readonly to: string,
  ) {
    for (const fate of judgement.fates) {
      for (const key of fate.keys) this.byKey.set(key, [...(this.byKey.get(key) ?? []), fate]);
    }
  }

  findings(uses: Use[]): Finding[] {
    const byPlace = new Map<string, Finding>();
    const objects = new Map<string, number>(); // the line of each one's API version
    for (const use of uses) {
      const verdict = this.judge(use);
      if (!verdict) continue;
      const name = use.type === "api" ? verdict.name : (use.type === "setting" && use.value) || use.name;
      const holder = [use.file, use.helm, use.of_kind, use.object, name].join("\0");
      let { line } = use;
      if (use.type === "api" && use.object && (use.kind || "") === (use.of_kind || "")) {
        if (use.in_json) line = objects.get(holder) ?? line;
        objects.set(holder, line);
      }
      const have = byPlace.get(`${holder}\0${line}`);
      if (!have || rank(verdict) < rank(have)) byPlace.set(`${holder}\0${line}`, { ...verdict, use });
    }
    return [...byPlace.values()].sort(
      (a, b) => rank(a) - rank(b) || Number(a.name > b.name) - Number(a.name < b.name),
    );
  }

  private find(use: Named): Fate[] {
    return this.byKey.get(keysOf(use).find((key) => this.byKey.has(key)) ?? "") ?? [];
  }

  /** A subject's turns up to the one that holds at the target. */
  private past({ turns = [] }: Fate): Turn[] {
    const holds = ({ release }: Turn) =>
      compare(release, this.to) <= 0 && (!isPatch(release) || series(release) === series(this.to));
    return turns.slice(0, turns.findLastIndex(holds) + 1);
  }

  private since(fate: Fate, holds: (turn: Turn) => unknown): Turn | undefined {
    const past = this.past(fate);
    return past[past.findLastIndex((turn) => !holds(turn)) + 1];
  }

  private isRemoved(fate: Fate): boolean {
    return this.past(fate).at(-1)?.stage === "removed";
  }

  private judge(use: Use): Verdict | undefined {
    if (use.type === "api") return this.judgeAPI(use);
    const verdict = use.type === "gate" ? this.judgeGate(use) : this.judgeOwners(use);
    if (use.doubt === "foreign" || (use.doubt === "loose" && use.type === "metric")) {
      return verdict?.severity === "blocker" ? doubted(verdict, use.doubt, "info") : undefined;
    }
    return doubted(verdict, use.doubt, "warning");
  }

  private state(fate: Fate): Verdict | undefined {
    const now = this.past(fate).at(-1);
    if (!now) return this.absence(fate);
    const removal = this.since(fate, (turn) => turn.stage === "removed");
    if (removal) {
      const isGuess = removal.likely && this.judgement.recorded.includes(fate.type);
      return this.verdict(fate, isGuess ? "warning" : "blocker", "removed", removal);
    }
    const deprecation = this.since(fate, (turn) => turn.stage === "deprecated");
    if (deprecation) {
      const severity = !deprecation.effect && fate.type === "field" ? "info" : "warning";
      return this.verdict(fate, severity, "deprecated", deprecation);
    }
    const unlisting = this.since(fate, (turn) => turn.unlisted);
    if (unlisting) return this.verdict(fate, "warning", "unlisted", unlisting);
    const changed = now.effect === "changed" && compare(now.release, this.from) > 0 && fate.type !== "gate";
    return changed ? this.verdict(fate, "warning", "changed", now) : undefined;
  }

  private absence(fate: Fate): Verdict | undefined {
    const first = fate.turns?.[0];
    if (!["api", "gate", "flag"].includes(fate.type) || first?.effect !== "added" || first.likely)
      return undefined;
    const late = first.documented && first.release === nextMinor(this.to) && fate.type === "flag";
    return doubted(this.verdict(fate, "blocker", "absent", first), late ? "late" : "", "warning");
  }

  private verdict(fate: Fate, severity: Severity, effect: string, turn: Turn): Verdict {
    const { type, name, program, path } = fate;
    const { likely, changes = [] } = turn;
    const release = turn.release === "0.0" ? undefined : turn.release;
    const replacement = ["removed", "deprecated", "unlisted"].includes(effect) ? this.replacement(fate) : "";
    return { severity, type, name, program, path, effect, release, likely, changes, replacement };
  }

  private replacement(fate: Fate, steps = mostSuccessors): string | undefined {
    const kind = fate.name.split(" ")[1];
    const [next, other] = this.find({ type: "api", name: fate.replacement ?? "", kind });
    const isGone = steps > 0 && fate.type === "api" && next && !other && this.isRemoved(next);
    return isGone ? this.replacement(next, steps - 1) : fate.replacement;
  }

  private isMeant({ kinds, type }: Fate, use: Use): boolean {
    if (!kinds) return true;
    const versions = this.find({ type: "api", name: use.of_api ?? "", kind: use.of_kind });
    const namesake = type === "field" && use.of_api && versions.length === 0;
    const isOfKind = kinds.some((kind) => kind.toLowerCase() === use.of_kind?.toLowerCase());
    return isOfKind && !namesake && !versions.some((fate) => this.isRemoved(fate));
  }

  private judgeOwners(use: Use): Verdict | undefined {
    let fates = this.find(use).filter((fate) => this.isMeant(fate, use));
    if (use.program) {
      const own = fates.filter((fate) => fate.program === use.program);
      fates = own.length > 0 ? own : fates.filter((fate) => !fate.program);
    } else if (use.type === "flag" && use.name.length <= longestCommonWord && !use.name.includes("-", 2)) {
      return undefined;
    }
    const { gravest, allBlock } = this.gravest(fates);
    const unnamed = !use.program && gravest?.program;
    if (!gravest || (unnamed && !allBlock && gravest.effect !== "removed")) return undefined;
    if (use.type === "label") return doubted(gravest, "ignored", "warning");
    if (unnamed && (!allBlock || use.type === "setting")) return doubted(gravest, "shared", "warning");
    return unnamed && fates.length > 1 ? { ...gravest, program: "" } : gravest;
  }

  private gravest(fates: Fate[]): { gravest?: Verdict; allBlock: boolean } {
    const verdicts = fates.map((fate) => this.state(fate));
    let gravest: Verdict | undefined;
    for (const verdict of verdicts.flatMap((found) => found ?? [])) {
      const order = gravest ? rank(verdict) - rank(gravest) : -1;
      if (order < 0 || (order === 0 && gravest?.effect !== "removed")) gravest = verdict;
    }
    return { gravest, allBlock: verdicts.every((verdict) => verdict?.severity === "blocker") };
  }

  private judgeGate(use: Use): Verdict | undefined {
    const [fate] = this.find(use);
    if (!fate) {
      if (use.doubt || !this.judgement.recorded.includes("gate")) return undefined;
      return { severity: "warning", type: "gate", name: use.name, effect: "unknown", changes: [] };
    }
    const [verdict, now] = [this.state(fate), this.past(fate).at(-1)];
    if (!now || verdict?.severity === "blocker") return verdict;
    const lock = now.locked_to && this.since(fate, (turn) => turn.locked_to === now.locked_to);
    const locked = lock && { ...this.verdict(fate, "blocker", "locked", lock), locked_to: now.locked_to };
    if (locked && use.value !== now.locked_to) return doubted(locked, use.value ? "" : "value", "warning");
    if (use.doubt === "loose") return undefined;
    if (verdict) return verdict;
    if (locked) return { ...locked, severity: "info" };
    if (now.effect !== "default" && now.effect !== "promoted") return undefined;
    return compare(now.release, this.from) > 0 ? this.verdict(fate, "info", now.effect, now) : undefined;
  }

  private judgeAPI(use: Use): Verdict | undefined {
    const isServed = (name: string) =>
      name && this.judgeVersion({ type: "api", name, kind: use.kind })?.severity !== "blocker";
    return doubted(this.judgeVersion(use), use.or?.split(" ").some(isServed) ? "branch" : "", "warning");
  }

  private judgeVersion(use: Named): Verdict | undefined {
    const exact = use.kind ? this.find(use) : [];
    if (exact.length > 0) return this.gravest(exact).gravest;
    const name = `${use.name} ${use.kind ?? ""}`.trim();
    const release = parseVersion(use.value ?? "");
    if (release) {
      if (compare(release, this.to) > 0) return undefined;
      return { severity: "blocker", type: "api", name, effect: "removed", release, changes: [] };
    }
    const fates = this.find({ type: "api", name: use.name });
    const { gravest, allBlock } = this.gravest(fates);
    if (gravest?.effect !== "removed" && gravest?.effect !== "deprecated") return undefined;
    if (!isUnstable(use.name) || (use.kind && !(allBlock && this.judgement.all_kinds))) return undefined;
    const ofAll = { ...gravest, name, ...((fates.length > 1 || use.kind) && { path: "", replacement: "" }) };
    return doubted(ofAll, allBlock ? "" : "kind", "warning");
  }
}

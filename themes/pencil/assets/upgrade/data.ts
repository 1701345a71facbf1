// What generator/internal/upgrade decides and the build publishes. The Go types have the comments.

export type NameType =
  "api" | "flag" | "gate" | "metric" | "label" | "setting" | "packed" | "unexplained" | "templated";

export const effects = [
  "removed",
  "locked",
  "deprecated",
  "unlisted",
  "changed",
  "named",
  undefined,
] as const;
export type Effect = NonNullable<(typeof effects)[number]>;
export const gravity = (effect: Effect | undefined): number => effects.indexOf(effect);

export const groups = ["first", "removal", "deprecation", "default", "other"] as const;
export type Group = (typeof groups)[number];

export interface Use {
  type: NameType;
  name: string;
  kind?: string;
  program?: string;
  value?: string;
  file: string;
  line: number;
  text: string;
  object?: string;
  of_kind?: string;
  of_api?: string;
  under?: string;
  or?: string;
  doubt?: string;
  helm?: string;
  accepted?: string;
  in_json?: boolean;
}

export const isUnstable = (apiVersion: string): boolean => /(alpha|beta)[^/]*$/.test(apiVersion);

export interface Subject {
  type: NameType;
  names: string[];
  effect: Effect;
  kinds?: string[];
  programs?: string[];
  strict?: boolean;
}

export interface Item {
  id: string;
  release: string;
  pr?: number;
  path: string;
  group: Group;
  urgent: boolean;
  likely?: boolean;
  text: string;
  lang?: string;
  origin?: string;
  outdated?: boolean;
  sigs: string[];
  components?: string[];
  audience?: string[];
  reverted_by?: number[];
  managed?: boolean;
  unseen?: boolean;
  subjects?: Subject[];
}

export interface GateState {
  stage?: string;
  default?: boolean;
  locked?: boolean;
}

export interface GateMove {
  name: string;
  path: string;
  release: string;
  from: GateState | null;
  to: GateState;
  source: string;
  changes?: string[];
}

export interface APIChange {
  api_version: string;
  kinds: string[];
  release: string;
  effect: Effect;
  removed_in?: string;
  replacement?: string;
  replacement_removed_in?: string;
  source?: string;
  likely?: boolean;
}

export interface NameChange {
  type: string;
  name: string;
  program?: string;
  path?: string;
  release: string;
  effect: Effect;
  replacement?: string;
  managed?: boolean;
}

export interface Prose {
  id: string;
  release: string;
  path: string;
  type: string;
  pressing: boolean;
  title?: string;
  text: string;
  lang: string;
}

export interface Outlook {
  cves: {
    id: string;
    title?: string;
    path: string;
    affected: { from?: string; until?: string }[];
    fixes?: string[];
  }[];
  reaches: { source: string; date: string }[];
  ends: Record<string, string>;
}

export interface Hop {
  changes: Item[];
  apis: APIChange[];
  gates: GateMove[];
  names: NameChange[];
  sections: Prose[];
}

export interface Stop {
  version: string;
  caveats?: string[];
  url?: string;
}

export interface Rules {
  programs: Record<string, string>;
  keys: string[];
  values: Record<string, string[]>;
  max_bytes: number;
  max_files: number;
  ignored_folders: string[];
  ignored_extensions: string[];
}

export interface Setup {
  project: string;
  name: string;
  language: string;
  root: string;
  from: string;
  to: string;
  stops: Stop[];
  outlook: Outlook;
  skew?: Quote;
  rules: Rules;
  strings: Record<string, string>;
}

export const reasons = ["binary", "large", "unreadable", "damaged"] as const;

export interface Input {
  files: number;
  skipped: { name: string; why: (typeof reasons)[number] }[];
  uses: Use[];
}

export interface Quote {
  text: string;
  lang: string;
  model?: boolean;
}

export interface Citation extends Pick<Item, "release" | "pr" | "path" | "text" | "lang" | "origin"> {
  note?: Quote;
}

export interface Turn {
  release: string;
  effect?: string;
  stage?: string;
  locked_to?: string;
  unlisted?: boolean;
  likely?: boolean;
  documented?: boolean;
  changes?: string[];
}

export interface Fate {
  type: string;
  name: string;
  program?: string;
  keys: string[];
  kinds?: string[];
  path?: string;
  replacement?: string;
  turns?: Turn[];
}

export interface Judgement {
  fates: Fate[];
  recorded: string[];
  all_kinds?: boolean;
  citations: Record<string, Citation>;
}

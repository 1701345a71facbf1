// What the build and the checker hand to the page. The Go types in upgrade/output (row.go, page.go) and view/upgrade_script.go have the comments.

export interface Setup {
  project: string;
  name: string;
  language: string;
  root: string;
  from: string;
  to: string;
  releases: Release[];
  cves?: Vulnerability[];
  cve_reach: string;
  schedules?: Schedule[];
  open_rows: number;
  skew?: string;
  limits: Limits;
  checker?: CheckerFiles;
  strings: Record<string, string>;
}

export interface Schedule {
  provider: string;
  name?: string;
  ends: Record<string, { eol?: string; extended?: string }>;
}

export interface Release {
  version: string;
  caveats?: string[];
  url?: string;
}

export interface Vulnerability {
  id: string;
  title?: string;
  path: string;
  affected: { from?: string; until?: string }[];
  fixes?: string[];
  lang?: string;
  model?: boolean;
  mitigated?: string;
  confirmed_from?: string;
  unfixed?: boolean;
}

export interface Limits {
  max_bytes: number;
  max_files: number;
  ignored_folders: string[];
  ignored_extensions: string[];
}

export interface CheckerFiles {
  program: string;
  size: number;
  runtime: string;
  data: string;
}

export interface Hop {
  data: { changes?: Change[] };
  sections: Section[];
  net_gates: Record<string, Record<string, Row>>;
}

/** What filters and counts need of a change. */
export interface Change {
  id: string;
  pr?: number;
  group: "first" | "removal" | "deprecation" | "default" | "other";
  urgent?: boolean;
  sigs: string[] | null;
  components?: string[];
  audience?: string[];
  managed?: boolean;
}

export interface Section {
  id: string;
  title: string;
  folded?: boolean;
  rows: Row[] | null;
}

export interface Line {
  label?: string;
  url?: string;
  text?: string;
  lang?: string;
  tags?: string[];
  note?: boolean;
}

export interface Row extends Line {
  kind: "change" | "prose" | "api" | "name" | "gate" | "cve" | "finding" | "unchecked";
  key: string;
  release?: string;
  brief?: string;
  tick?: string;
  severity?: string;
  places?: Line[];
  details?: Line[];
  source?: string;
  markdown?: string;
  gate?: Gate;
  managed?: boolean;
  developers?: boolean;
}

export interface Gate {
  before?: GateCell;
  after: GateCell;
  flipped?: boolean;
  steps: string[];
  rank: number;
  changes?: string[];
}

export interface GateCell {
  stage?: string;
  stage_name?: string;
  text: string;
}

/** The checker's answer; see upgrade/wasm/program. */
export interface Answer {
  files: number[];
  notices?: string[];
  verdict?: Verdict;
}

export interface Verdict {
  headline: string;
  blocked?: boolean;
  sections: Section[] | null;
}

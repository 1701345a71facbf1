// What the build and the checker hand to the page. The Go types in upgrade/output/page.go and view/upgrade_script.go have the comments.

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
  support_ends: Record<string, string>;
  skew?: string;
  limits: Limits;
  checker?: CheckerFiles;
  strings: Record<string, string>;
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
  level: 2 | 3;
  folded?: boolean;
  rows: Row[];
}

export interface Row {
  tick?: string;
  label?: string;
  markdown?: string;
  change?: ChangeRow;
  finding?: Finding;
  fact?: Fact;
  gate?: Gate;
  prose?: { id: string; release?: string };
  cve?: { id: string; url: string; title: string; lang: string; status: string };
}

export interface ChangeRow {
  id: string;
  release?: string;
  likely?: string;
  urgent?: boolean;
  matches?: Match[];
  plain?: PlainChange;
}

export interface Match {
  text: string;
  place: string;
}

export interface PlainChange {
  label: string;
  url: string;
  voice: string;
  text: string;
  lang?: string;
  note?: { text: string; lang: string; model?: boolean; reviewed_by?: string[] };
}

export interface Finding {
  name: string;
  url?: string;
  severity: string;
  problem: string;
  where: string;
  spelling?: string;
  cited?: ChangeRow[];
}

export interface Fact {
  name: string;
  url?: string;
  stage?: Badge;
  kinds?: string;
  text: string;
  source?: string;
  managed?: boolean;
}

export interface Badge {
  id: string;
  text: string;
}

export interface Gate {
  name: string;
  url: string;
  before?: GateCell;
  after: GateCell;
  flipped?: boolean;
  steps: string[];
  rank: number;
  changes?: string[];
}

export interface GateCell {
  stage?: Badge;
  text: string;
}

/** The checker's answer; see upgrade/wasm/program. */
export interface Answer {
  files: number[];
  notices?: string[];
  verdict?: { headline: string; sections: Section[] };
}

// Picks the rows of some hops that a plan shows. It must agree with addFiltered in plan/plan.go.

import type { Change, Hop, Row } from "./data";

export type Filter = Partial<Record<"sig" | "component" | "audience" | "managed" | "provider", string>>;

const groups = ["first", "removal", "deprecation", "default", "other"];

export class Selection {
  /** Each PR once, before the filter. */
  readonly all: Change[];
  readonly shown: Change[];
  private readonly shownIDs: Set<string>;
  private readonly kept: Set<string>;

  constructor(
    hops: Hop[],
    private readonly filter: Filter,
  ) {
    const changes = hops.flatMap((hop) => hop.data.changes ?? []);
    this.kept = new Set(changes.filter((change) => keeps(filter, change)).map((change) => change.id));
    this.all = oncePerPR(changes);
    this.shown = this.all.filter((change) => this.kept.has(change.id));
    this.shownIDs = new Set(this.shown.map((change) => change.id));
  }

  has({ kind, key, gate, managed }: Row): boolean {
    const { sig, component, audience } = this.filter;
    if (kind === "change") return this.shownIDs.has(key);
    if (gate && (sig || component || audience)) return (gate.changes ?? []).some((id) => this.kept.has(id));
    return !(managed && this.filter.managed);
  }

  /** Whether a change that concerns only developers is set apart. */
  setsApart(forDevelopers?: boolean): boolean {
    return Boolean(forDevelopers) && this.filter.audience !== "developer";
  }
}

function oncePerPR(changes: Change[]): Change[] {
  const best = new Map<string | number, Change>();
  for (const change of changes) {
    const have = best.get(change.pr ?? change.id);
    if (
      !have ||
      groups.indexOf(change.group) < groups.indexOf(have.group) ||
      (change.urgent && !have.urgent)
    ) {
      best.set(change.pr ?? change.id, change);
    }
  }
  return changes.filter((change) => best.get(change.pr ?? change.id) === change);
}

function keeps({ sig, component, audience, managed }: Filter, change: Change): boolean {
  if (managed && change.managed) return false;
  const has = (values?: string[] | null, wanted?: string) => !wanted || Boolean(values?.includes(wanted));
  const forAnyone = !change.audience && change.group !== "other";
  return (
    has(change.sigs, sig) &&
    has(change.components, component) &&
    (has(change.audience, audience) || forAnyone)
  );
}

// The upgrade planner's page. The address holds the range and the filters; the reader's files never leave memory.

import { button, find } from "../base/dom";
import { addStep, isReturn } from "../base/history";
import { Affects } from "./affects";
import { Checker, CheckerFailed, type Progress } from "./checker";
import type { Answer, Setup } from "./data";
import type { Filter } from "./filter";
import { type Loaded, loadRelease } from "./load";
import { makePlan, type Plan } from "./plan";
import { Renderer } from "./render";
import { compare, parseVersion, type Route, route } from "./route";
import { storageKey } from "./ticks";
import { Tools } from "./tools";
import { swapVisits } from "./visit";
import { Words } from "./words";

const page = find(document, "[data-planner]");
const setup: Setup = JSON.parse(page.dataset.planner ?? "");
const words = new Words(setup);
const checker = new Checker(setup);
const form = find<HTMLFormElement>(page, ".planner-form");
const selects = [...form.querySelectorAll("select")];
const managed = form.querySelector<HTMLInputElement>("[name=managed]");
const title = find(page, ".plan-title");
const status = find(page, ".plan-status");
const contents = find(page, ".contents");
const body = find(page, ".plan");
const tools = new Tools(find(page, ".plan-tools"), body, words, () => address() + location.hash);

let turn = 0;

const chosen = (name: string): string => `${new FormData(form).get(name) ?? ""}`;

function readAddress(): void {
  const query = new URLSearchParams(location.search);
  const asked = (name: string) => query.get(name)?.slice(0, 64) || undefined;
  const to = asked("to") ?? setup.to;
  // Given only the target, start from the minor release before it.
  const before = setup.releases.findLast(
    ({ version }) => version.split(".").length === 2 && compare(version, parseVersion(to) ?? setup.to) < 0,
  );
  const ends: Record<string, string> = { from: asked("from") ?? before?.version ?? setup.from, to };
  // A version such as v1.30.4-eks-a737599 names its provider.
  const named = `${ends.from} ${to}`.toLowerCase().split(/[^a-z]+/);
  const provider = setup.schedules?.find((s) => s.provider && named.includes(s.provider))?.provider;
  if (provider && !query.has("provider")) query.set("provider", provider);
  if (managed) managed.checked = ![undefined, "0", "false"].includes(asked("managed"));
  for (const select of selects) {
    const end = ends[select.name];
    const value = end ? (parseVersion(end) ?? end) : (asked(select.name) ?? "");
    const known = [...select.options].find((option) => option.value.toLowerCase() === value.toLowerCase());
    if (!known && end) select.prepend(new Option(value));
    select.value = known?.value ?? (end ? value : "");
  }
}

/** The address of what is shown. It holds the range even where that is the default, which moves with each release. */
function address(): string {
  const set = [...new FormData(form)].filter(([, value]) => value).map(([name, value]) => [name, `${value}`]);
  return `${location.origin}${location.pathname}?${new URLSearchParams(set)}`;
}

/** Returns the chosen route, or what is wrong with it. */
function chosenRoute(): Route | string {
  const [from, to] = [chosen("from"), chosen("to")];
  const bad = [from, to].find((text) => !parseVersion(text));
  if (bad !== undefined) return words.say("bad_version", { text: bad, example: setup.to });
  const found = route(setup.releases, from, to);
  const ends = { first: setup.releases[0]?.version ?? "", last: setup.releases.at(-1)?.version ?? "" };
  return typeof found === "string" ? words.say(found, { from, to, ...ends }) : found;
}

function say(text: string, state: "loading" | "ready" | "failed"): void {
  status.textContent = text;
  status.classList.remove("is-verdict");
  affects.showVerdict();
  status.classList.toggle("alert", state === "failed");
  page.dataset.state = state;
  if (state !== "failed") return;
  body.replaceChildren();
  title.hidden = contents.hidden = true;
  tools.follow();
}

function draw(plan: Plan, loaded: Loaded[]): void {
  const renderer = new Renderer(words, plan, new Map(loaded.flatMap(({ articles }) => articles)));
  title.textContent = plan.title;
  title.hidden = false;
  contents.replaceChildren(...renderer.contents());
  contents.hidden = plan.sections.length === 0;
  body.replaceChildren(...renderer.body());
  tools.follow(plan);
  say(plan.summary, "ready");
  status.classList.toggle("is-verdict", Boolean(plan.verdict));
  affects.showVerdict(plan.verdict);
}

function showProgress({ step, done, total }: Progress): void {
  const text = words.say(`checker_${step}`, {
    percent: Math.floor((100 * done) / total),
    n: done + 1,
    total,
  });
  affects.showProgress(text, done / total);
}

/** Has the Go checker judge the reader's files, if there are any. */
async function check(
  { from, to }: Route,
  loaded: Loaded[],
  filter: Filter,
  isCurrent: () => boolean,
): Promise<Answer | undefined> {
  if (affects.groups.length === 0) return undefined;
  const list = (value?: string) => (value ? [value] : []);
  const request = {
    from,
    to,
    filter: {
      sigs: list(filter.sig),
      components: list(filter.component),
      audiences: list(filter.audience),
      managed: Boolean(filter.managed),
    },
    hops: Object.fromEntries(loaded.map(({ version, hop }) => [version, hop.data])),
  };
  return checker.check(affects.groups, request, (progress) => isCurrent() && showProgress(progress));
}

async function update(): Promise<void> {
  const mine = ++turn;
  const isCurrent = () => mine === turn;
  const way = chosenRoute();
  if (typeof way === "string") return say(way, "failed");
  say(words.say("loading"), "loading");
  const filter = Object.fromEntries(
    ["sig", "component", "audience", "managed", "provider"].map((name) => [name, chosen(name)]),
  );
  try {
    const loaded = await Promise.all(way.releases.map((release) => loadRelease(setup, release)));
    const answer = isCurrent() ? await check(way, loaded, filter, isCurrent) : undefined;
    if (!isCurrent()) return;
    if (answer) affects.follow(answer);
    draw(
      makePlan(way, new Map(loaded.map(({ version, hop }) => [version, hop])), filter, words, answer),
      loaded,
    );
  } catch (error) {
    if (isCurrent()) fail(error);
  }
}

/** No plan is shown beside files that were not checked, where it could pass for their verdict. */
function fail(error: unknown): void {
  const key =
    error instanceof CheckerFailed ? (setup.checker ? "checker_failed" : "checker_missing") : "failed";
  console.warn(error);
  say(words.say(key), "failed");
  if (affects.groups.length > 0) affects.tell(words.say(key), true);
  if (key !== "checker_missing") status.append(" ", button(words.say("retry"), "retry", update));
}

function showTarget(): void {
  const target = document.getElementById(location.hash.slice(1));
  if (target instanceof HTMLDetailsElement) target.open = true;
  target?.scrollIntoView();
}

let shown = location.search;
form.addEventListener("change", () => {
  addStep(address());
  shown = location.search;
  void update();
});
addEventListener("popstate", () => {
  if (location.search === shown) return; // only the fragment moved
  shown = location.search;
  readAddress();
  void update();
});
addEventListener("hashchange", showTarget);
const affects = new Affects(find(page, ".affects"), words, update);
const last = swapVisits(storageKey(setup, "visit"), () => ({
  address: location.href,
  scroll: scrollY,
  opened: [...body.querySelectorAll("details[id][open]")].map((section) => section.id),
  hadFiles: affects.groups.length > 0,
}));
if (last.hadFiles) affects.tell(words.say("forgotten"), true);
readAddress();
// The browser cannot restore a place in a plan that is drawn after the page has loaded.
void update().then(() => {
  if (!isReturn() || last.address !== location.href) return showTarget();
  if (last.hadFiles) return find(page, ".affects").scrollIntoView();
  for (const id of last.opened ?? []) document.getElementById(id)?.setAttribute("open", "");
  scrollTo({ top: last.scroll, behavior: "instant" });
});

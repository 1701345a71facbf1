// Finds the names that a file uses. The twin of scan.go, which gives the reasons.

import type { NameType, Rules, Use } from "./data";
import { closingQuote, embeddedText, readRequest, sample, withoutEscapes } from "./embedded";
import { Margins } from "./margin";
import { acceptMark, Remarks } from "./remarks";
import { gatesKey, type Scope, Scopes } from "./scope";

const maxEmbedding = 2;
const lookahead = 320;

const documentBreak = /^(---|\.\.\.)([ \t]|$)/;
const token = /[\w./-]+|[{}[\]"]/g;
const keyEnd = /^(?:\\?["'] ?:|:(?:[ \t]|$))[ \t]*\\?["']?(\{\{|[\w./-]*)/;
const switchValue = /^(?:=|\\?["']? ?:)[ \t]*\\?["']?(true|false|\{\{|\$)/i;
const apiVersion = /^([a-z][a-z0-9.-]*\/)?v\d+((alpha|beta)\d+)?$/;
const unstableAPI = /(?:^|\/)([a-z][a-z0-9.-]*\/v\d+(?:alpha|beta)\d+)(?:\/|$)/;
const flagName = /^[a-z][a-z0-9_-]*$/;
const typeName = /^[A-Z][A-Za-z0-9]+$/;
const kindName = /^[A-Za-z][A-Za-z0-9]+$/;
const metricName = /^[a-z][a-z0-9]*_\w+$/;
const labelName = /^([a-z0-9-]+\.)+[a-z]+\/[A-Za-z][\w.-]*$/;

interface Word {
  text: string;
  at: number;
  after: string;
  first: boolean;
}

/** Given `within`, the text is a document that stands whole on that line of the file. */
export function scan(file: string, text: string, rules: Rules, within?: number): Use[] {
  const tables = {
    programs: new Map(Object.entries(rules.programs)),
    keys: new Set(rules.keys),
    values: new Map(Object.entries(rules.values)),
  };
  return new Scanner(file, tables, within ? 1 : 0, within ?? 0).read(text);
}

interface Tables {
  programs: Map<string, string>;
  keys: Set<string>;
  values: Map<string, string[]>;
}

class Scanner {
  private readonly scopes: Scopes;
  private readonly margins = new Margins();
  private readonly remarks = new Remarks();
  private code = "";
  private stranger = false;
  private holder = "";

  constructor(
    private readonly file: string,
    private readonly tables: Tables,
    private readonly depth: number,
    private number: number,
    private command = "",
  ) {
    this.scopes = new Scopes(tables.programs);
  }

  read(text: string): Use[] {
    for (const line of text.replace(/^\uFEFF/, "").split(/\r\n?|\n/)) this.take(line);
    this.scopes.closeAll();
    return this.scopes.uses.sort((a, b) => a.line - b.line);
  }

  private take(line: string): void {
    if (this.depth === 0) this.number++;
    this.code = this.remarks.strip(withoutEscapes(line.normalize("NFKC")));
    if (this.remarks.unexplained) this.add("unexplained", acceptMark);
    if (documentBreak.test(this.code)) {
      this.scopes.closeAll();
      [this.command, this.stranger, this.holder] = ["", false, ""];
    }
    const [start, request] = [this.code.search(/[^ \t]/), readRequest(this.code)];
    if (request) this.add("api", request.name, { kind: request.kind, value: request.value });
    else if (start >= 0 && !sample.test(this.code)) this.scanCode(start);
  }

  private scanCode(start: number): void {
    const { code } = this;
    const isAction = code.startsWith("{{", start);
    const indent = isAction ? start : this.margins.column(code.slice(0, start), code.slice(start));
    if (!isAction) this.scopes.enterLine(indent, code.slice(start));
    let template: Scope | undefined;
    let resolved = false;
    for (const word of this.words(indent, !isAction)) {
      const { text } = word;
      const value = keyEnd.exec(word.after)?.[1];
      this.followCommand(word, value !== undefined);
      if (text.toLowerCase() === "apiversion" && value === "{{") {
        template = this.scopes.top();
      } else if (template && apiVersion.test(text) && !this.isProbe(word)) {
        this.scopes.addVersion(template, this.use("api", text));
        resolved = true;
      } else {
        if (value === undefined) this.scanValue(word);
        else this.scanKey(word, value);
        this.scanWord(word);
      }
    }
    if (template && !resolved) this.add("templated", "apiVersion");
  }

  /** Yields a line's words, and deals with the brackets, embedded documents and Helm releases between them. */
  private *words(indent: number, opensCommand: boolean): Generator<Word> {
    const { code } = this;
    let [first, stringEnd, done] = [opensCommand, -1, 0];
    for (const { 0: text, index: at } of code.matchAll(token)) {
      if (at < done) continue;
      if (text === '"' && at > stringEnd) {
        stringEnd = closingQuote(code, at);
        if (this.scanEmbedded(code.slice(at, stringEnd + 1))) done = stringEnd;
      }
      if (this.holder === "release" && /^(?:H4sI|SDRzS)/.test(text)) {
        const value = /^[\w./+=-]*/.exec(code.slice(at))?.[0] ?? "";
        this.add("packed", "release", { value });
        done = at + value.length;
        if (value !== text) continue;
      }
      if (/^[{}[\]"-]$/.test(text)) {
        this.scopes.bracket(text, indent);
        continue;
      }
      yield { text, at, first, after: code.slice(at + text.length, at + text.length + lookahead) };
      first = false;
    }
  }

  private scanEmbedded(quoted: string): boolean {
    const text = this.depth < maxEmbedding ? embeddedText(quoted) : undefined;
    if (text === undefined) return false;
    const inner = new Scanner(this.file, this.tables, this.depth + 1, this.number, this.command);
    for (const use of inner.read(text.replaceAll("\r", ""))) {
      this.scopes.add({ ...use, accepted: use.accepted || this.remarks.reason });
    }
    return true;
  }

  private isProbe(word: Word): boolean {
    return this.code.endsWith('.Has "', word.at);
  }

  private followCommand({ text, at, first, after }: Word, isKey: boolean): void {
    const assigns = after.startsWith("=");
    if (first && !text.startsWith("-") && text !== "args") {
      this.command = "";
      this.stranger = (!isKey && !assigns && /^[A-Za-z_]/.test(text)) || /^[/.]/.test(text);
    } else if (this.code.endsWith("ExecStart=", at)) this.stranger = true;
    else if (assigns && /^[A-Z][^a-z]*$/.test(text)) this.stranger = false;
    const bin = text.indexOf("bin/");
    const name = bin < 0 ? text : text.slice(bin + "bin/".length);
    const program = this.tables.programs.get(name.replace(/^\.\//, ""));
    if (this.command || !program) return;
    this.command = program;
    this.scopes.noteCommand(program, bin >= 0 && this.code[at - 1] !== "=");
  }

  private scanKey({ text, at, after }: Word, value: string): void {
    const scope = this.scopes.top();
    scope.lastKey = text;
    scope.keyFirst = this.scopes.uses.length;
    if (text.toLowerCase() === "apiversion" && apiVersion.test(value)) {
      this.scopes.addVersion(scope, { ...this.use("api", value), in_json: this.code.endsWith('{"', at) });
    } else if (text.toLowerCase() === "kind" && kindName.test(value)) {
      this.scopes.addKind(scope, value);
    } else if (scope.holds !== "arguments") {
      this.holder = text === "name" ? scope.key : text;
    } else if (text !== "value") {
      this.addFlag(text === "name" ? value : text);
    }
    this.scopes.noteKey(text, after);
    if (this.tables.keys.has(text)) this.add("setting", text, { under: scope.key });
  }

  private scanValue({ text }: Word): void {
    if (this.tables.values.get(text)?.includes(this.holder)) {
      this.add("setting", this.holder, { ...this.given(), value: text });
    }
  }

  private scanWord(word: Word): void {
    const { text, after } = word;
    const scope = this.scopes.top();
    const [assigns, isUpper] = [after.startsWith("="), /^[A-Z]/.test(text)];
    if (text.startsWith("--")) this.addFlag(text.slice(2));
    else if (scope.holds === "arguments" && word.first && assigns && !isUpper) this.addFlag(text);
    else if (assigns && gatesKey.test(text)) this.holder = text;
    else if (isUpper) this.scanGate(word, scope);
    else {
      this.scanPath(word, scope);
      this.scanMetrics(word);
    }
  }

  private scanGate({ text, after }: Word, scope: Scope): void {
    const setting = switchValue.exec(after)?.[1]?.toLowerCase();
    if ((!setting && scope.holds !== "gates") || !typeName.test(text) || /^(true|false)$/i.test(text)) return;
    const isLoose = scope.holds !== "gates" && !gatesKey.test(this.holder);
    const value = setting === "true" || setting === "false" ? setting : "";
    this.add("gate", text, { ...this.given(), value, ...(isLoose && { doubt: "loose" }) });
  }

  private scanPath(word: Word, scope: Scope): void {
    const { text } = word;
    const last = scope.versions.at(-1);
    if (!text.includes("/") || (last?.line === this.number && last.name === text)) return;
    const version = unstableAPI.exec(text)?.[1];
    if (version) {
      if (!this.isProbe(word)) this.add("api", version);
    } else if (labelName.test(text) && !apiVersion.test(text)) {
      this.add("label", text);
    }
  }

  private scanMetrics({ text, at }: Word): void {
    if (!text.includes("_") || this.code[at - 1] === ":") return;
    for (const part of text.split(/[/-]/)) {
      if (metricName.test(part)) this.add("metric", part, { doubt: this.holder === "regex" ? "loose" : "" });
    }
  }

  private addFlag(name: string): void {
    if (!flagName.test(name)) return;
    this.holder = `--${name.replaceAll("_", "-")}`;
    this.add("flag", this.holder, this.given());
  }

  private given(): Partial<Use> {
    const program = this.scopes.top().program || this.command;
    return { program, doubt: !program && this.stranger ? "stranger" : "" };
  }

  private add(type: NameType, name: string, details?: Partial<Use>): void {
    const value = type === "gate" || type === "setting" ? details?.value : "";
    this.scopes.add({ ...this.use(type, name), ...details, text: value ? `${name}=${value}` : name });
  }

  private use(type: NameType, name: string): Use {
    const { file, number: line, remarks } = this;
    return { type, name, file, line, text: name, accepted: remarks.reason };
  }
}

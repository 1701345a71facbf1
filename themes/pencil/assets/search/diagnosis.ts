// The card above the hits, for a pasted message that is a known symptom of a change.
import type { Diagnosis, Passage } from "index/searcher";
import { type Child, element } from "../base/dom";
import type { Renderer } from "./render";

/** The card's content. It is all inline, as the popup puts it inside a link. */
export function diagnosisParts(
  { symptom, cause, remedy }: Diagnosis,
  change: Child,
  render: Renderer,
): Child[] {
  const part = (heading: string, passages: Passage[]) =>
    passages.map((passage) =>
      element(
        "span",
        { class: `excerpt ${passage.source === "note" ? "note" : ""}` },
        element(
          "span",
          { class: "hit-head" },
          element("strong", {}, render.text(heading)),
          render.voice(passage, "search_note"),
        ),
        element("span", { lang: passage.lang }, passage.text),
        passage.outdated && element("span", { class: "alert" }, render.text("outdated")),
      ),
    );
  return [
    element("strong", {}, ...render.pieces("search_diagnosis", { change: change || "" })),
    element("code", {}, symptom),
    ...part("search_cause", cause),
    ...part("search_remedy", remedy),
  ];
}

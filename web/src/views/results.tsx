/** The tabs, which show results only for as long as the texts are those that were asked about. */

import { computed, effect, signal } from "@preact/signals";
import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { status } from "../client";
import { mergeCards } from "../state/edits";
import { activeTab, ask, inquiry, isCurrent, summons } from "../state/inquiry";
import { objection } from "../state/objections";
import { isEmpty, project, type Question } from "../state/project";
import { Problem } from "./await";

const TABS = [
  { id: "answer", label: "Answer", known: true, questioned: true },
  { id: "evidence", label: "Evidence", known: true, questioned: true },
  { id: "reliability", label: "Reliability", known: true, questioned: false },
  { id: "rolling", label: "Along the text", known: true, questioned: true },
  { id: "map", label: "Map and tree", known: false, questioned: false },
  { id: "keywords", label: "Keywords", known: true, questioned: false },
] as const;

type Tab = (typeof TABS)[number];
/** The other questions have one view each, and no tabs. */
export type ViewId = Tab["id"] | Exclude<Question, "attribute">;

const views = signal<typeof import("./tabs").VIEWS | "failed" | null>(null);
const isPythonUp = computed(() => status.value.state !== "loading");
effect(() => {
  if (views.peek() || !(inquiry.value || isPythonUp.value)) return;
  import("./tabs").then(
    ({ VIEWS }) => {
      views.value = VIEWS;
    },
    () => {
      views.value = "failed";
    },
  );
});

const question = computed(() => project.value.question);
const isWanted = computed(() => inquiry.value !== null || (question.value === "attribute" && !isEmpty(project.value)));
const currentTab = computed(() => TABS.find(({ id }) => id === activeTab.value) ?? TABS[0]);
const currentObjection = computed(() => objection(project.value, currentTab.value));

export function Results() {
  const section = useRef<HTMLElement>(null);
  const timesSummoned = summons.value;
  useLayoutEffect(() => {
    if (timesSummoned === 0) return;
    // By then the cards above have been drawn too.
    requestAnimationFrame(() => section.current?.scrollIntoView());
    section.current?.querySelector<HTMLElement>("#panel")?.focus({ preventScroll: true });
  }, [timesSummoned]);

  if (!isWanted.value) return null;
  return (
    <section ref={section} class={inquiry.value ? "results asked" : "results"} aria-labelledby="results">
      <h2 id="results" class="unseen">
        Results
      </h2>
      {question.value === "attribute" ? (
        <Tabs tab={currentTab.value} />
      ) : (
        <div id="panel" class="panel alone" tabIndex={-1}>
          <Panel key={question.value} view={question.value} />
        </div>
      )}
    </section>
  );
}

function Tabs({ tab }: { tab: Tab }) {
  return (
    <>
      <div role="tablist" aria-labelledby="results" onKeyDown={moveFocus}>
        {TABS.map(({ id, label }) => (
          <button
            key={id}
            id={`tab-${id}`}
            type="button"
            role="tab"
            aria-selected={id === tab.id}
            aria-controls="panel"
            tabIndex={id === tab.id ? 0 : -1}
            onClick={() => ask(id)}
          >
            {label}
          </button>
        ))}
      </div>
      <div id="panel" class="panel" role="tabpanel" aria-labelledby={`tab-${tab.id}`} tabIndex={-1}>
        <Panel key={tab.id} view={tab.id} />
      </div>
    </>
  );
}

/** Arrows only move the focus, since opening a tab may start long work. */
function moveFocus(event: KeyboardEvent): void {
  const tabs = [...(event.currentTarget as HTMLElement).children] as HTMLElement[];
  const here = tabs.indexOf(event.target as HTMLElement);
  const there = { ArrowLeft: here - 1, ArrowRight: (here + 1) % tabs.length, Home: 0, End: -1 }[event.key];
  if (there === undefined) return;
  event.preventDefault();
  tabs.at(there)?.focus();
}

function Panel({ view }: { view: ViewId }) {
  const [fault] = useErrorBoundary((error) => reportError(error));
  if (!inquiry.value) return <p class="hint">Press “Who wrote it?” or choose a tab, and the results appear here.</p>;
  if (!isCurrent.value) {
    return (
      <p class="notice" data-testid="outdated">
        <span>The texts or settings have changed, so the earlier results no longer apply.</span>
        <button type="button" onClick={() => ask()}>
          Update the results
        </button>
      </p>
    );
  }
  if (currentObjection.value) {
    const { message, namesakes } = currentObjection.value;
    const merge = () => {
      if (namesakes?.[0]) mergeCards(namesakes, namesakes[0].name);
      ask();
    };
    return (
      <Problem>
        <span>{message}</span>
        {namesakes && (
          <button type="button" onClick={merge}>
            Merge them
          </button>
        )}
      </Problem>
    );
  }
  if (fault)
    return (
      <Problem>This result could not be drawn. Your texts are safe, and the rest of the page still works.</Problem>
    );
  if (views.value === "failed") return <Problem>Part of the page could not be fetched. Go online and reload.</Problem>;
  const View = views.value?.[view];
  return View ? <View /> : <p class="waiting">Loading…</p>;
}

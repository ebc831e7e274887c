/** A habit or a pair of characters in context, in every author. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Occurrences } from "../generated";
import { chosen, useTask } from "../state/inquiry";
import { Await } from "./await";
import { AuthorName, Findings } from "./controls";
import { Dialog } from "./dialog";

interface Sought {
  query: string;
  title: string;
  insideWords?: boolean;
}

export const inContext = signal<Sought | null>(null);

function close(): void {
  inContext.value = null;
}

export function ConcordanceDialog() {
  useEffect(() => close, []);
  const sought = inContext.value;
  return (
    sought && (
      <Dialog title={`In context: ${sought.title}`} onClose={close}>
        <Concordance {...sought} />
      </Dialog>
    )
  );
}

function Concordance({ query, insideWords = false }: Sought) {
  const text = chosen.value ?? null;
  const task = useTask("concordance", [text?.id, query, insideWords], ({ corpus, settings }) => ({
    corpus,
    text,
    query,
    inside_words: insideWords,
    settings,
  }));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll the lines
    <section class="concordance" tabIndex={0} aria-label="Examples" data-testid="concordance">
      <Await task={task} waiting="Searching the texts…">
        {({ occurrences, findings, view }) => (
          <>
            <Findings findings={findings} />
            {occurrences.map((found, place) => (
              <Lines key={found.author} {...found} times={view.counts[place]} />
            ))}
          </>
        )}
      </Await>
    </section>
  );
}

function Lines({ author, times, lines }: Occurrences & { times?: string }) {
  return (
    <>
      <h3>
        {author === null ? "The questioned text" : <AuthorName author={author} />}
        <span class="hint">{times}</span>
      </h3>
      <ul>
        {lines.map(({ title, before, match, after }, place) => (
          <li key={place}>
            <span dir="auto">
              …{before}
              <mark>{match}</mark>
              {after}…
            </span>
            {author !== null && <bdi class="hint">{title}</bdi>}
          </li>
        ))}
      </ul>
    </>
  );
}

export function showInContext(query: string): void {
  inContext.value = { query, title: query };
}

export function ContextButton({ query }: { query: string }) {
  return (
    <button type="button" class="link habit" aria-haspopup="dialog" onClick={() => showInContext(query)}>
      <bdi>{query}</bdi>
    </button>
  );
}

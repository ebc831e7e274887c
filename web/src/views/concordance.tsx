/** A habit or a pair of characters in context, in every author. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { counted } from "../format";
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
  const text = chosen.value;
  const task = useTask("concordance", [text.id, query, insideWords], ({ corpus, settings }) => ({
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
        {({ occurrences, findings }) => (
          <>
            <Findings findings={findings} />
            {occurrences.map((found) => (
              <Lines key={found.author} {...found} />
            ))}
          </>
        )}
      </Await>
    </section>
  );
}

function Lines({ author, count, lines }: Occurrences) {
  return (
    <>
      <h3>
        {author === null ? "The questioned text" : <AuthorName author={author} />}
        <span class="hint">{count === 0 ? "never" : counted(count, "time")}</span>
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

export function ContextButton({ query }: { query: string }) {
  const open = () => {
    inContext.value = { query, title: query };
  };
  return (
    <button type="button" class="link habit" aria-haspopup="dialog" onClick={open}>
      <bdi>{query}</bdi>
    </button>
  );
}

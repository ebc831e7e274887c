import { useState } from "preact/hooks";
import { chosen, useTask } from "../../state/inquiry";
import { Await } from "../await";
import { NotedTable } from "../tabulated";

export function HapaxWords() {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="block" data-testid="hapaxes" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Words used once: the hapax method’s evidence</summary>
      {isOpen && <Words />}
    </details>
  );
}

function Words() {
  const text = chosen.value;
  const task = useTask("hapaxes", [text.id], ({ corpus, settings }) => ({ corpus, text, settings }));
  return (
    <Await task={task} waiting="Looking for words used once…">
      {({ sentence, view }) => (
        <>
          <p class="lede">{sentence}</p>
          <NotedTable table={view} />
        </>
      )}
    </Await>
  );
}

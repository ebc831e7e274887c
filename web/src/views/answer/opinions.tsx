import type { Remark } from "../../generated";
import { chosen, useTask } from "../../state/inquiry";
import { Await } from "../await";
import { DataTable } from "../table";
import { type Result, tabulated } from "../tabulated";

const WAITING = "Asking the other methods…";

/** The other methods have to be fitted, which waits until the heatmaps have come. */
export function OpinionsBlock({ hasTurn }: { hasTurn: boolean }) {
  return (
    <div class="block" data-testid="opinions">
      <h3>What each method says</h3>
      {hasTurn ? <Asked /> : <p class="waiting">{WAITING}</p>}
    </div>
  );
}

function Asked() {
  const text = chosen.value;
  const task = useTask("opinions", [text.id], ({ corpus, settings }) => ({ corpus, text, settings }));
  return (
    <Await task={task} waiting={WAITING}>
      {(opinions) => <Said {...opinions} />}
    </Await>
  );
}

const remarks = (all: readonly Remark[], kind?: string) =>
  all.map(({ subject, text }) => (
    <p key={subject} class={kind}>
      <strong>{subject}.</strong> {text}
    </p>
  ));

function Said({ sentence, view: { table, silent, meanings } }: Result<"opinions">) {
  const data = tabulated(table);
  if (data.rows.length === 0) return <p class="lede">{sentence}</p>;
  return (
    <div class="opinions">
      <div>
        <p class="lede">{sentence}</p>
        {remarks(silent, "hint")}
        <details>
          <summary>What the scores mean</summary>
          <p>{table.note}</p>
          {remarks(meanings)}
        </details>
      </div>
      <DataTable {...data} />
    </div>
  );
}

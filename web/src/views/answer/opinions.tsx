import { useState } from "preact/hooks";
import { call } from "../../client";
import { score } from "../../format";
import type { Opinion, Opinions } from "../../generated";
import { chosen, useTask } from "../../state/inquiry";
import { isLarge } from "../../state/project";
import { Await } from "../await";
import { AuthorName } from "../controls";
import { type Column, DataTable } from "../table";

const COLUMNS: Column<Opinion>[] = [
  { label: "Method", value: (row) => row.method.title },
  {
    label: "Ranks first",
    value: (row) => row.author ?? row.summary,
    show: (row) => (row.author ? <AuthorName author={row.author} /> : row.summary),
  },
  { label: "Score", value: (row) => row.candidates[0]?.score ?? null, show: (row) => scoreAt(row, 0) },
  { label: "Runner-up", value: (row) => (row.author && row.candidates[1]?.author) ?? null, minor: true },
  {
    label: "Their score",
    value: (row) => row.candidates[1]?.score ?? null,
    show: (row) => scoreAt(row, 1),
    minor: true,
  },
];

function scoreAt({ candidates }: Opinion, rank: number): string {
  const candidate = candidates[rank];
  return candidate ? score(candidate.score) : "–";
}

/** The other methods have to be fitted. That waits its turn, and in a large study waits to be asked for. */
export function OpinionsBlock({ hasTurn }: { hasTurn: boolean }) {
  const [isWanted, setWanted] = useState(!isLarge.peek());
  return (
    <div class="block" data-testid="opinions">
      <h3>What each method says</h3>
      {isWanted ? (
        <div class="awaited">{hasTurn && <Asked />}</div>
      ) : (
        <button type="button" onClick={() => setWanted(true)}>
          Ask the other methods
        </button>
      )}
    </div>
  );
}

function Asked() {
  const text = chosen.value;
  const task = useTask(["opinions", text.id], ({ corpus, settings }) => call("opinions", { corpus, text, settings }));
  return (
    <Await task={task} waiting="Asking the other methods…">
      {(opinions) => <Said {...opinions} />}
    </Await>
  );
}

function Said({ sentence, opinions }: Opinions) {
  return (
    <div class="opinions">
      <div>
        <p class="lede">{sentence}</p>
        <details>
          <summary>What the scores mean</summary>
          <p>Higher is nearer. Scores can be compared within a row, but not between methods.</p>
          {opinions.map(({ method }) => (
            <p key={method.name}>
              <strong>{method.title}.</strong> {method.score_label}. {method.caveat}
            </p>
          ))}
        </details>
      </div>
      <DataTable title="What each method says" columns={COLUMNS} rows={opinions} />
    </div>
  );
}

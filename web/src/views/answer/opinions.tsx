import { call } from "../../client";
import { score } from "../../format";
import type { Opinion } from "../../generated";
import { chosen, useTask } from "../../state/inquiry";
import { Await } from "../await";
import { AuthorName } from "../controls";
import { type Column, DataTable } from "../table";

const COLUMNS: Column<Opinion>[] = [
  {
    label: "Method",
    value: (row) => row.method.title,
    show: ({ method }) => (
      <>
        <strong>{method.title}</strong>
        {method.caveat && <span class="hint">{method.caveat}</span>}
      </>
    ),
  },
  {
    label: "Ranks first",
    value: (row) => row.author ?? row.summary,
    show: (row) => (row.author ? <AuthorName author={row.author} /> : row.summary),
  },
  { label: "Score", value: (row) => row.candidates[0]?.score ?? null, show: (row) => scoreAt(row, 0) },
  { label: "Runner-up", value: (row) => (row.author && row.candidates[1]?.author) ?? null },
  { label: "Their score", value: (row) => row.candidates[1]?.score ?? null, show: (row) => scoreAt(row, 1) },
];

function scoreAt({ candidates }: Opinion, rank: number): string {
  const candidate = candidates[rank];
  return candidate ? score(candidate.score) : "–";
}

export function OpinionsBlock() {
  const text = chosen.value;
  const task = useTask(["opinions", text.id], ({ corpus, settings }) => call("opinions", { corpus, text, settings }));
  return (
    <div class="block" data-testid="opinions">
      <h3>What each method says</h3>
      <Await task={task} waiting="Asking the other methods…">
        {({ sentence, opinions }) => (
          <>
            <p class="lede">{sentence}</p>
            <DataTable title="What each method says" columns={COLUMNS} rows={opinions} />
          </>
        )}
      </Await>
    </div>
  );
}

import { score } from "../../format";
import type { Opinion, Opinions } from "../../generated";
import { chosen, useTask } from "../../state/inquiry";
import { Await } from "../await";
import { AuthorName } from "../controls";
import { type Column, DataTable } from "../table";

const WAITING = "Asking the other methods…";

const hasScores = ({ candidates }: Opinion) => candidates.length > 0;

const COLUMNS: Column<Opinion>[] = [
  { label: "Method", value: (row) => row.method.title },
  {
    label: "Ranks first",
    value: (row) => row.author ?? row.summary,
    show: (row) =>
      row.author ? <AuthorName author={row.author} /> : hasScores(row) ? row.summary : "Nothing to score",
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
  return candidate ? score(candidate.score, candidates[1 - rank]?.score) : "–";
}

/** The other methods have to be fitted, which waits until the heatmaps have come. */
export function OpinionsBlock({ hasTurn }: { hasTurn: boolean }) {
  return (
    <div class="block" data-testid="opinions">
      <h3>What each method says</h3>
      <div class="awaited">{hasTurn ? <Asked /> : <p class="waiting">{WAITING}</p>}</div>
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

function Said({ sentence, opinions }: Opinions) {
  return (
    <div class="opinions">
      <div>
        <p class="lede">{sentence}</p>
        {opinions
          .filter((opinion) => !hasScores(opinion))
          .map(({ method, summary }) => (
            <p key={method.name} class="hint">
              <strong>{method.title}.</strong> {summary}
            </p>
          ))}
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

import { useEffect, useRef, useState } from "preact/hooks";
import { call } from "../../client";
import { score } from "../../format";
import type { Opinion } from "../../generated";
import { chosen, useTask } from "../../state/inquiry";
import { isLarge } from "../../state/project";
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

/** The other methods have to be fitted, which in a large study waits until the reader comes near. */
export function OpinionsBlock() {
  const block = useRef<HTMLDivElement>(null);
  const [isWanted, setWanted] = useState(!isLarge.peek());
  useEffect(() => {
    const observer = new IntersectionObserver(
      (changes) => changes.some((change) => change.isIntersecting) && setWanted(true),
    );
    observer.observe(block.current as HTMLElement);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={block} class="block" data-testid="opinions">
      <h3>What each method says</h3>
      {isWanted ? (
        <Opinions />
      ) : (
        <button type="button" onClick={() => setWanted(true)}>
          Ask the other methods
        </button>
      )}
    </div>
  );
}

function Opinions() {
  const text = chosen.value;
  const task = useTask(["opinions", text.id], ({ corpus, settings }) => call("opinions", { corpus, text, settings }));
  return (
    <Await task={task} waiting="Asking the other methods…">
      {({ sentence, opinions }) => (
        <>
          <p class="lede">{sentence}</p>
          <DataTable title="What each method says" columns={COLUMNS} rows={opinions} />
        </>
      )}
    </Await>
  );
}

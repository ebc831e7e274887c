/** Attribution from an imported table, whose questioned rows are filed under a name such as "disputed". */

import { useState } from "preact/hooks";
import { byName, score } from "../../format";
import type { FrequencyTable, Ranking } from "../../generated";
import { useTask } from "../../state/inquiry";
import { Await } from "../await";
import { Choice, Findings } from "../controls";
import { type Column, DataTable } from "../table";

interface Props {
  id: string;
  table: FrequencyTable;
}

const atRank = (rank: number, who: string, scored: string): Column<Ranking>[] => [
  { label: who, value: ({ candidates }) => candidates[rank]?.author ?? null },
  {
    label: scored,
    value: ({ candidates }) => candidates[rank]?.score ?? null,
    show: ({ candidates }) => (candidates[rank] ? score(candidates[rank].score, candidates[1 - rank]?.score) : "–"),
  },
];

const COLUMNS: Column<Ranking>[] = [
  { label: "Text", value: ({ name }) => name },
  ...atRank(0, "Nearest", "Score"),
  ...atRank(1, "Runner-up", "Their score"),
];

export function Rankings({ id, table }: Props) {
  const [author, setAuthor] = useState("");
  const names = [...new Set(table.items.map((item) => item.author ?? item.label))].sort(byName);
  return (
    <section class="block" data-testid="rankings">
      <h3>Attribute rows of the table</h3>
      <div class="controls">
        <Choice
          label="The questioned rows are filed under"
          value={author}
          options={[["", "Choose a name"], ...names.map((name) => [name, name] as const)]}
          onChange={setAuthor}
        />
      </div>
      {author && <Ranked id={id} table={table} author={author} />}
    </section>
  );
}

function Ranked({ id, table, author }: Props & { author: string }) {
  const task = useTask("classifyFiled", [id, author], ({ settings }) => ({ table, author, settings }));
  return (
    <Await task={task}>
      {({ results, basis, findings }) => (
        <>
          <p class="hint">{basis}. A score is minus the distance. Someone is nearest even if none of them wrote it.</p>
          <Findings findings={findings} />
          <DataTable title={`Nearest authors of ${author}`} columns={COLUMNS} rows={results} />
        </>
      )}
    </Await>
  );
}

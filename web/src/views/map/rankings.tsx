/** Attribution from an imported table, whose questioned rows are filed under a name such as "disputed". */

import { useState } from "preact/hooks";
import { byName } from "../../format";
import type { FrequencyTable } from "../../generated";
import { useTask } from "../../state/inquiry";
import { Await } from "../await";
import { Choice, Findings } from "../controls";
import { NotedTable } from "../tabulated";

interface Props {
  id: string;
  table: FrequencyTable;
}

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
      {({ findings, view }) => (
        <>
          <Findings findings={findings} />
          <NotedTable table={view} />
        </>
      )}
    </Await>
  );
}

import { useState } from "preact/hooks";
import { DataTable } from "../table";
import { type Result, tabulated } from "../tabulated";

export function Habits({ first, second, view: { habits, other_authors: others } }: Result<"evidence">) {
  const [showsAll, setShowsAll] = useState(false);
  const data = tabulated({ ...habits, columns: [...habits.columns, ...(showsAll ? others : [])] }, [first, second]);
  return (
    <div data-testid="habits">
      <h3>The habits that weigh most</h3>
      <p class="key hint">
        {habits.note}
        {others.length > 0 && (
          <button type="button" class="link" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? "Only these two" : "All authors"}
          </button>
        )}
      </p>
      {data.rows.length > 0 && <DataTable {...data} />}
    </div>
  );
}

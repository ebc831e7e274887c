import { useState } from "preact/hooks";
import { call } from "../../client";
import { download } from "../../download";
import type { Attribution } from "../../generated";
import { attempt } from "../../state/notices";
import { study } from "../../state/project";

export function Downloads({ attribution }: { attribution: Attribution }) {
  const [excerpts, setExcerpts] = useState(true);
  const report = async () =>
    download("whowrote-report.html", await call("report", { ...study.value, excerpts }), "text/html");
  const table = async () => download("whowrote-results.csv", await call("resultsCsv", { attribution }), "text/csv");
  return (
    <div class="controls downloads">
      <button type="button" data-testid="csv" onClick={() => attempt(table)}>
        Results as CSV
      </button>
      <button type="button" data-testid="report" onClick={() => attempt(report)}>
        Download the report
      </button>
      <label class="field">
        <input type="checkbox" checked={excerpts} onChange={(event) => setExcerpts(event.currentTarget.checked)} />
        with excerpts from the texts
      </label>
    </div>
  );
}

import { useState } from "preact/hooks";
import { colourOrder } from "../../charts/theme";
import { call } from "../../client";
import { download } from "../../download";
import type { Attribution } from "../../generated";
import { attempt, skipped } from "../../state/notices";
import { pair } from "../../state/pair";
import { study } from "../../state/project";

export function Downloads({ attribution }: { attribution: Attribution }) {
  const [excerpts, setExcerpts] = useState(true);
  const report = async () => {
    const told = { ...attribution, findings: [...skipped.value, ...attribution.findings] };
    const html = await call("report", {
      ...study.value,
      excerpts,
      attribution: told,
      colour_order: colourOrder(),
      ...pair.value,
    });
    download("whowrote-report.html", html, "text/html");
  };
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

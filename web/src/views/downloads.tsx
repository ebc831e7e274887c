/** A result's table and its report, as files, and how to cite it. */

import { useState } from "preact/hooks";
import { download } from "../download";
import type { Finding } from "../generated";
import { attempt, skipped } from "../state/notices";
import { Cite } from "./cite";
import { Findings } from "./controls";

interface Props {
  /** The files' names, without their suffixes. */
  stem: string;
  reportStem?: string;
  csv: () => Promise<string>;
  report: (asked: { excerpts: boolean; skipped: readonly Finding[] }) => Promise<string>;
  /** The report can quote the texts. */
  hasExcerpts?: boolean;
}

/** Files that were not read come first, since whoever hands the result on should know of them. */
export function Downloads({ stem, reportStem = stem, csv, report, hasExcerpts }: Props) {
  const [excerpts, setExcerpts] = useState(true);
  const saveTable = async () => download(`${stem}.csv`, await csv(), "text/csv");
  const saveReport = async () =>
    download(`${reportStem}.html`, await report({ excerpts, skipped: skipped.value }), "text/html");
  return (
    <>
      <Findings findings={skipped.value} title="Files not read, or not in full" />
      <div class="controls downloads">
        <button type="button" data-testid="csv" onClick={() => attempt(saveTable)}>
          Results as CSV
        </button>
        <button type="button" data-testid="report" onClick={() => attempt(saveReport)}>
          Download the report
        </button>
        {hasExcerpts && (
          <label class="field">
            <input type="checkbox" checked={excerpts} onChange={(event) => setExcerpts(event.currentTarget.checked)} />
            with excerpts from the texts
          </label>
        )}
      </div>
      <Cite />
    </>
  );
}

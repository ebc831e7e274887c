import { colourOrder } from "../../charts/theme";
import { call } from "../../client";
import type { Attribution, Finding } from "../../generated";
import { pair } from "../../state/pair";
import { study } from "../../state/project";
import { Downloads } from "../downloads";

export function AnswerDownloads({ attribution }: { attribution: Attribution }) {
  const report = ({ excerpts, skipped }: { excerpts: boolean; skipped: readonly Finding[] }) => {
    const told = { ...attribution, findings: [...skipped, ...attribution.findings] };
    return call("report", {
      ...study.value,
      excerpts,
      attribution: told,
      colour_order: colourOrder(),
      ...pair.value,
    });
  };
  const csv = () => call("resultsCsv", { attribution });
  return <Downloads stem="whowrote-results" reportStem="whowrote-report" csv={csv} report={report} hasExcerpts />;
}

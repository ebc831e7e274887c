import { useState } from "preact/hooks";
import { call } from "../../client";
import { download, fileStem } from "../../download";
import type { CheckedSubmission } from "../../generated";
import { useTask } from "../../state/inquiry";
import { attempt } from "../../state/notices";
import { study } from "../../state/project";
import { Await } from "../await";
import { Findings } from "../controls";
import { Downloads } from "../downloads";
import { OpeningTable } from "../opening-table";
import type { Result } from "../tabulated";
import { Opened, TitledTable } from "./comparison";
import { Matching } from "./matching";
import { Summary } from "./summary";

export function CheckView() {
  const task = useTask("check", [], (asked) => asked);
  return (
    <>
      <Await task={task} waiting="Checking the class…">
        {(result) => <Checked {...result} />}
      </Await>
      {task.state === "failed" && task.code === "no-match" && <NobodyMatched />}
    </>
  );
}

function NobodyMatched() {
  const { corpus, questioned } = study.value;
  const authors = (texts: typeof questioned) => [...new Set(texts.flatMap(({ author }) => author ?? []))];
  return (
    <Matching
      names={authors(questioned).map((name) => ({ name, suggestion: null }))}
      students={authors(corpus.texts)}
    />
  );
}

function Checked({ view, results, findings, ...check }: Result<"check">) {
  const [opened, setOpened] = useState<number | null>(null);
  const row = opened === null ? undefined : results[opened];
  const isCorrectable = check.unmatched.length > 0 && check.without_submission.length > 0;
  return (
    <>
      <Summary {...check} cautions={view.cautions} />
      {isCorrectable && <Matching names={check.unmatched} students={check.without_submission} />}
      <Findings findings={findings.filter(({ code }) => !(isCorrectable && code === "unmatched"))} />
      <OpeningTable
        table={view.table}
        opened={opened}
        onOpen={setOpened}
        showsAll
        answer={{
          column: 1,
          marks: (place) => ({ "data-testid": "submission", "data-outcome": results[place]?.outcome }),
        }}
      />
      <Downloads
        stem="whowrote-class"
        csv={() => call("checkCsv", study.value)}
        report={(asked) => call("checkReport", { ...study.value, ...asked })}
        hasExcerpts
      />
      {row && <Student key={row.place} row={row} onClose={() => setOpened(null)} />}
      <div class="columns block">
        <TitledTable table={view.passages} />
        <TitledTable table={view.one_hand} />
      </div>
    </>
  );
}

function Student({ row: { place, claimed, name }, onClose }: { row: CheckedSubmission; onClose: () => void }) {
  const task = useTask("checkedStudent", [place], (asked) => ({ ...asked, place }));
  const report = async () =>
    download(`whowrote-${fileStem(claimed)}.html`, await call("studentReport", { ...study.value, place }), "text/html");
  return (
    <Opened title={`${claimed}: ${name.split("/").at(-1)}`} task={task} onClose={onClose}>
      <p class="controls downloads">
        <button type="button" data-testid="student-report" onClick={() => attempt(report)}>
          Report on this student
        </button>
        <span class="hint">It names no classmate.</span>
      </p>
    </Opened>
  );
}

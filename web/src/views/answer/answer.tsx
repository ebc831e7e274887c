import type { Answer, AnswerView } from "../../generated";
import { chosenText, useTask } from "../../state/inquiry";
import { useAnnouncement } from "../../state/notices";
import { Await } from "../await";
import { ConcordanceDialog } from "../concordance";
import { Findings } from "../controls";
import { OpeningTable } from "../opening-table";
import { Ratio } from "../ratio-scale";
import type { Result } from "../tabulated";
import { AnswerDownloads } from "./downloads";
import { OpinionsBlock } from "./opinions";
import { TransitionsBlock, useTransitions } from "./transitions";
import { Ranking, Verdict, verdictMarks } from "./verdict";

export function AnswerTab() {
  const task = useTask("attribute", [], (study) => study);
  return (
    <Await task={task} waiting="Comparing the texts…">
      {(result) => <Answers {...result} />}
    </Await>
  );
}

function open(row: number): void {
  chosenText.value = row;
  document.getElementById("opened")?.scrollIntoView({ block: "nearest" });
}

function Answers({ view: { summary, table, answers }, ...attribution }: Result<"attribute">) {
  const answer = attribution.results[chosenText.value] as Answer;
  const view = answers[chosenText.value] as AnswerView;
  const transitions = useTransitions();
  const told = `${answer.headline}. ${answer.sentence}`;
  useAnnouncement(table ? `${summary}. ${answer.name}: ${told}` : told);

  return (
    <>
      {table && (
        <div class="block">
          <h3 class="headline">{summary}</h3>
          <OpeningTable
            table={table}
            opened={chosenText.value}
            onOpen={open}
            showsAll
            answer={{ column: 1, marks: (row) => verdictMarks(attribution.results[row] as Answer) }}
          />
        </div>
      )}
      <div class={table ? "answer block opened" : "answer block"} id="opened" data-testid="answer">
        <Verdict answer={answer} view={view} isAlone={!table} />
        <div class="standing">
          {view.scale && <Ratio {...view.scale} />}
          <Ranking {...view} />
        </div>
      </div>
      <Findings findings={attribution.findings} />
      <AnswerDownloads attribution={attribution} />
      <TransitionsBlock key={chosenText.value} {...transitions} />
      {answer.candidates.length > 1 && <OpinionsBlock hasTurn={transitions.task.state !== "waiting"} />}
      <ConcordanceDialog />
    </>
  );
}

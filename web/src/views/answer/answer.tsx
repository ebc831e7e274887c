import { useMemo } from "preact/hooks";
import { counted, figure } from "../../format";
import type { Answer, Attribution } from "../../generated";
import { chosenText, useTask } from "../../state/inquiry";
import { skipped, useAnnouncement } from "../../state/notices";
import { Await } from "../await";
import { ConcordanceDialog } from "../concordance";
import { Findings } from "../controls";
import { Downloads } from "./downloads";
import { OpinionsBlock } from "./opinions";
import { TransitionsBlock, useTransitions } from "./transitions";
import { Ranking, Verdict } from "./verdict";
import { VerdictTable } from "./verdicts";

export function AnswerTab() {
  const task = useTask("attribute", [], (study) => study);
  return (
    <Await task={task} waiting="Comparing the texts…">
      {(attribution) => <Answers attribution={attribution} />}
    </Await>
  );
}

function Answers({ attribution }: { attribution: Attribution }) {
  const { results, findings, method } = attribution;
  const answer = results[chosenText.value] as Answer;
  const isAlone = results.length === 1;
  const summary = useMemo(() => summarise(results), [results]);
  const transitions = useTransitions();
  const told = `${answer.headline}. ${answer.sentence}`;
  useAnnouncement(isAlone ? told : `${summary}. ${answer.name}: ${told}`);

  return (
    <>
      {!isAlone && (
        <div class="block">
          <h3 class="headline">{summary}</h3>
          <VerdictTable results={results} />
        </div>
      )}
      <div class={isAlone ? "answer block" : "answer block opened"} id="opened" data-testid="answer">
        <Verdict answer={answer} isAlone={isAlone} />
        <Ranking answer={answer} method={method} />
      </div>
      <Findings findings={findings} />
      <Findings findings={skipped.value} title="Files not read, or not in full" />
      <Downloads attribution={attribution} />
      {answer.candidates.length > 1 && <OpinionsBlock hasTurn={transitions.task.state !== "waiting"} />}
      <TransitionsBlock key={chosenText.value} answer={answer} {...transitions} />
      <ConcordanceDialog />
    </>
  );
}

const OUTCOMES = { none: "like none of these", unsure: "undecided", copied: "copied" };
const GROUPS_NAMED = 3;

function summarise(results: readonly Answer[]): string {
  const authors = new Set(results.flatMap(({ verdict }) => verdict ?? []));
  const describe = ({ outcome, verdict }: Answer) => {
    if (outcome !== "author") return OUTCOMES[outcome];
    return authors.size > GROUPS_NAMED ? "attributed to an author" : `most like ${verdict}`;
  };
  const groups = [...Map.groupBy(results, describe)].sort(([, one], [, other]) => other.length - one.length);
  if (groups.length === 1)
    return `${results.length === 2 ? "Both texts" : `All ${counted(results.length, "text")}`} are ${groups[0]?.[0]}`;
  const parts = groups.map(([label, { length }]) => `${figure(length)} ${length === 1 ? "is" : "are"} ${label}`);
  return `Of ${counted(results.length, "text")}, ${new Intl.ListFormat("en-GB").format(parts)}`;
}

/** Which character follows which: where the text pulls, and how it and each author depart from the mean. */

import { signal } from "@preact/signals";
import { useMemo, useRef } from "preact/hooks";
import { Picture } from "../../charts/frame";
import { gridLegend } from "../../charts/heatmap";
import type { Grid, Heatmap, Legend, PullMap, PullView } from "../../generated";
import { chosen, useTask } from "../../state/inquiry";
import { pair } from "../../state/pair";
import { Await } from "../await";
import { AuthorName, Findings } from "../controls";
import { PairChoice } from "../pair-choice";
import { Switch } from "../switch";
import { DataTable } from "../table";
import { type Result, tabulated } from "../tabulated";
import { Square } from "./square";

type Transitions = Result<"transitions">;

const WAYS = ["Differences", "Probabilities"] as const;
const way = signal<(typeof WAYS)[number]>("Differences");

/** A text's maps stay in place while those for another pair are on their way. */
export function useTransitions() {
  const text = chosen.value;
  const asked = useTask("transitions", [text.id, pair.value], ({ corpus, settings }) => ({
    corpus,
    text,
    settings,
    ...pair.value,
  }));
  const last = useRef({ id: text.id, task: asked });
  if (asked.state !== "waiting" || last.current.id !== text.id) last.current = { id: text.id, task: asked };
  return { task: last.current.task, isPending: asked.state === "waiting" };
}

export function TransitionsBlock({ task, isPending }: ReturnType<typeof useTransitions>) {
  return (
    <div class="block">
      <h3>Which character follows which</h3>
      <Await task={task} waiting="Counting the transitions…">
        {(result) => (
          <>
            <Findings findings={result.findings} />
            {result.pull && result.view.pull && (
              <Pull result={result} pull={result.pull} view={result.view.pull} isPending={isPending} />
            )}
            <Heatmaps {...result} />
          </>
        )}
      </Await>
    </div>
  );
}

interface PullProps {
  result: Transitions;
  pull: PullMap;
  view: PullView;
  isPending: boolean;
}

function Pull({ result, pull, view, isPending }: PullProps) {
  const { first, second } = pull;
  const strongest = tabulated(view.strongest, [first, second]);
  return (
    <div class="pull">
      <div class="telling">
        <p class="lede">{isPending ? "Counting…" : pull.sentence}</p>
        <Record />
        <div class="controls">
          <PairChoice nearest={pull} />
        </div>
      </div>
      <Square
        title={view.title}
        testId="pull-map"
        states={result.states}
        map={result.questioned}
        grid={view.grid}
        details={view.details}
        pair={pull}
        values={{
          [`Pull towards ${first}`]: pull.pulls,
          [`Probability in ${first}`]: pull.first_probabilities,
          [`Probability in ${second}`]: pull.second_probabilities,
        }}
      />
      <div class="strongest">
        <p class="hint">{view.guide}</p>
        {strongest.rows.length > 0 && <DataTable {...strongest} />}
      </div>
    </div>
  );
}

/** The tests take longer than the maps, so they are asked for once those are drawn. */
function Record() {
  const text = chosen.value;
  const task = useTask("transitionsRecord", [text.id], ({ corpus, settings }) => ({ corpus, text, settings }));
  return (
    <div class="record" data-testid="transitions-record">
      <Await task={task} waiting="This view is not the verdict. Testing it on the known texts…">
        {({ sentence }) => <p class="details">{sentence}</p>}
      </Await>
    </div>
  );
}

/** In a comparison of two sides, `pairedWith` names the second. Neither is an author, or has lines in context. */
export function Heatmaps({ states, mean, questioned, known, view, pairedWith }: Transitions & { pairedWith?: string }) {
  const isRaw = way.value === "Probabilities";
  const grids = view.panels.map((panel) => (isRaw ? panel.shares : panel.differences));
  const [{ legend }] = grids as [Grid];
  const isLegendShared = grids.every((grid) => grid.legend.colours === legend.colours);
  const heading = ({ author }: Heatmap) => {
    if (pairedWith) return <bdi>{author ?? pairedWith}</bdi>;
    return author === null ? "The questioned text" : <AuthorName author={author} />;
  };
  const square = (map: Heatmap, place: number) => {
    const [panel, grid] = [view.panels[place], grids[place]];
    return (
      panel &&
      grid && (
        <Square
          key={map.author}
          title={panel.title}
          heading={heading(map)}
          hasContext={!pairedWith}
          testId="heatmap"
          sharedLegend={isLegendShared}
          states={states}
          map={map}
          grid={grid}
          details={panel.details}
          values={{ Probability: map.probabilities, Mean: mean, "Standard errors from it": map.deviations }}
        />
      )
    );
  };
  const squares = [questioned, ...known].map(square);
  return (
    <>
      <div class="heatmaps-head">
        <div>
          <Switch label="What the maps show" names={WAYS} chosen={way} />
          <p class="hint">
            {isRaw ? view.shares_guide : view.differences_guide} Point at a cell to mark it in every map.
          </p>
        </div>
        {isLegendShared && <Key legend={legend} />}
      </div>
      <div class="heatmaps">{pairedWith ? squares.toReversed() : squares}</div>
    </>
  );
}

function Key({ legend }: { legend: Legend }) {
  const draw = useMemo(() => gridLegend(legend), [legend]);
  return <Picture draw={draw} label={`Legend: ${legend.label} ${legend.opposite}`} />;
}

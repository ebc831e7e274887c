/** Two sides compared: two texts, a submission and earlier work, or two accounts. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Chart } from "../../charts/frame";
import { standing, standingLegend } from "../../charts/standing";
import type { RatioScale, StandingView, Table } from "../../generated";
import type { Task } from "../../state/inquiry";
import { useAnnouncement } from "../../state/notices";
import { Heatmaps } from "../answer/transitions";
import { Await } from "../await";
import { Findings } from "../controls";
import { Ratio } from "../ratio-scale";
import { NotedTable, type Result } from "../tabulated";

type Comparison = Result<"compare">;

interface Props {
  result: Comparison;
  /** The downloads. */
  children?: ComponentChildren;
}

export function Compared({ result, children }: Props) {
  const { view, transitions } = result;
  useAnnouncement(`${result.headline}. ${result.sentence}`);
  return (
    <>
      <div class="answer block">
        <div class="verdict" data-testid="comparison" data-outcome={result.outcome}>
          <p class="hint" dir="auto">
            {view.lengths}
          </p>
          <h3 class="headline">{result.headline}</h3>
          <p class="lede lead">{result.sentence}</p>
          {result.advice.length > 0 && (
            <ul class="advice">
              {result.advice.map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ul>
          )}
          <Cautions lines={view.cautions} />
        </div>
        {view.scale && (
          <div class="standing">
            <Ratio {...view.scale} />
            {view.standing && <Standing view={view.standing} scale={view.scale} />}
          </div>
        )}
      </div>
      <Findings findings={result.findings} />
      {children}
      {view.scale && (
        <div class="block">
          <div class="columns">
            <TitledTable table={view.shared} />
            <TitledTable table={view.parting} />
          </div>
          <p class="hint">{view.habits_note}</p>
        </div>
      )}
      {transitions && view.transitions && (
        <div class="block">
          <h3>Which character follows which</h3>
          <Heatmaps {...transitions} view={view.transitions} pairedWith={result.second} />
        </div>
      )}
    </>
  );
}

export function Cautions({ lines }: { lines: readonly string[] }) {
  return (
    <p class="details" data-testid="cautions">
      {lines.join(" ")}
    </p>
  );
}

export function TitledTable({ table }: { table: Table }) {
  return (
    <div class="titled">
      <h3>{table.title}</h3>
      <NotedTable table={table} />
    </div>
  );
}

function Standing({ view, scale }: { view: StandingView; scale: RatioScale }) {
  const draws = useMemo(() => ({ draw: standing(view, scale), legend: standingLegend(view) }), [view, scale]);
  return (
    <Chart
      {...draws}
      title="Where this pair falls"
      caption={view.caption}
      paperWidth={520}
      testId="standing"
      columns={[{ label: "Likelihood ratios", value: (bin) => bin.label }]}
      rows={view.bins}
    />
  );
}

interface OpenedProps {
  title: string;
  task: Task<Comparison>;
  onClose: () => void;
  children?: ComponentChildren;
}

/** The comparison behind a row or a link. It comes into view as it opens, and gives the focus back as it closes. */
export function Opened({ title, task, onClose, children }: OpenedProps) {
  const section = useRef<HTMLElement>(null);
  const opener = useRef<Element | null>(null);
  useLayoutEffect(() => {
    opener.current = document.activeElement;
    section.current?.focus({ preventScroll: true });
    section.current?.scrollIntoView();
  }, []);
  const close = () => {
    (opener.current as HTMLElement | null)?.focus();
    onClose();
  };
  return (
    <section ref={section} id="opened" class="panel block opened behind" aria-label={title} tabIndex={-1}>
      <div class="dialog-head">
        <h3 dir="auto">{title}</h3>
        <button type="button" class="close" aria-label={`Close ${title}`} onClick={close} />
      </div>
      <Await task={task} waiting="Comparing…">
        {(result) => <Compared result={result}>{children}</Compared>}
      </Await>
    </section>
  );
}

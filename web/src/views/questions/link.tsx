import { useMemo, useState } from "preact/hooks";
import type { Drawn } from "../../charts/drawing";
import { Chart } from "../../charts/frame";
import { links } from "../../charts/links";
import { call } from "../../client";
import type { AccountPair, LinkageView } from "../../generated";
import { useTask } from "../../state/inquiry";
import { study } from "../../state/project";
import { Await } from "../await";
import { Findings } from "../controls";
import { Downloads } from "../downloads";
import { OpeningTable } from "../opening-table";
import { type Result, tabulated } from "../tabulated";
import { Opened, TitledTable } from "./comparison";
import { Summary } from "./summary";

export function LinkView() {
  const task = useTask("link", [], (asked) => asked);
  return (
    <Await task={task} waiting="Comparing the accounts…">
      {(result) => <Linked {...result} />}
    </Await>
  );
}

function Linked({ view, pairs, groups, findings, ...linkage }: Result<"link">) {
  const [opened, setOpened] = useState<number | null>(null);
  const pair = opened === null ? undefined : pairs[opened];
  return (
    <>
      <Summary {...linkage} cautions={view.cautions} />
      <Findings findings={findings} />
      {groups.length > 1 && (
        <div class="block">
          <TitledTable table={view.groups} />
        </div>
      )}
      <div class="columns block">
        <Matrix view={view} opened={opened} onOpen={setOpened} />
        <OpeningTable
          table={view.table}
          opened={opened}
          onOpen={setOpened}
          answer={{
            column: 3,
            marks: (place) => ({ "data-testid": "pair", "data-linked": String(pairs[place]?.is_linked) }),
          }}
        />
      </div>
      <Downloads
        stem="whowrote-accounts"
        csv={() => call("linkCsv", study.value)}
        report={({ skipped }) => call("linkReport", { ...study.value, skipped })}
      />
      {pair && <Pair key={opened} pair={pair} onClose={() => setOpened(null)} />}
    </>
  );
}

function Matrix({
  view,
  opened,
  onOpen,
}: {
  view: LinkageView;
  opened: number | null;
  onOpen: (pair: number) => void;
}) {
  const draw = useMemo(() => links(view), [view]);
  // Only links are stops for the keyboard. The table has every pair.
  const buttons = (drawn: Drawn) => {
    const cell: number = drawn.scale("x")?.apply(1);
    return view.cells.map(({ row, column, pair, label, is_linked }) => (
      <button
        key={pair}
        type="button"
        class="cell"
        style={{ left: `${column * cell}px`, top: `${row * cell}px`, width: `${cell}px`, height: `${cell}px` }}
        title={label}
        aria-label={label}
        aria-expanded={pair === opened}
        tabIndex={is_linked ? 0 : -1}
        onClick={() => onOpen(pair)}
      />
    ));
  };
  return (
    <Chart
      {...tabulated(view.table)}
      title="Who is like whom"
      caption={`${view.caption} A cell is for the account above it and the one to its right. Choose it to compare them.`}
      draw={draw}
      overlay={buttons}
      testId="links"
    />
  );
}

function Pair({ pair: { first, second }, onClose }: { pair: AccountPair; onClose: () => void }) {
  const task = useTask("linkedPair", [first, second], (asked) => ({ ...asked, first, second }));
  return <Opened title={`${first} and ${second}`} task={task} onClose={onClose} />;
}

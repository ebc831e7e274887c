/** How each pair of characters in the questioned text pulls between two authors. */

import { useMemo } from "preact/hooks";
import type { Ramp } from "../../charts/legend";
import { pairColours, type Theme } from "../../charts/theme";
import { decimals, figure } from "../../format";
import type { PullMap, Transitions } from "../../generated";
import { AuthorName } from "../controls";
import { type Column, DataTable } from "../table";
import { asPercent, Square, statesAt } from "./square";

interface Props {
  transitions: Transitions;
  pull: PullMap;
}

const STRONGEST = 8;

export function StrongestPulls({ transitions: { states, questioned }, pull: { first, second, pulls } }: Props) {
  const strength = (cell: number) => Math.abs(pulls[cell] ?? 0);
  const cells = [...pulls.keys()].filter(strength).sort((one, other) => strength(other) - strength(one));
  const favoured = (cell: number) => ((pulls[cell] ?? 0) > 0 ? first : second);
  const columns: Column<number>[] = [
    {
      label: "Pair",
      value: (cell) =>
        statesAt(states, cell)
          .map(({ label }) => label)
          .join(""),
    },
    { label: "As in", value: (cell) => questioned.words[cell] || null },
    {
      label: "Favours",
      value: favoured,
      show: (cell) => <AuthorName author={favoured(cell)} among={[first, second]} />,
    },
    { label: "Pull", value: strength, show: (cell) => decimals(strength(cell), 1) },
  ];
  return (
    cells.length > 0 && (
      <div class="strongest">
        <DataTable title="Strongest pulls" columns={columns} rows={cells.slice(0, STRONGEST)} />
      </div>
    )
  );
}

export function Pull({ transitions: { states, questioned }, pull }: Props) {
  const { first, second, pulls } = pull;
  const ramp = useMemo(
    () =>
      (theme: Theme): Ramp => ({
        label: `← ${second}`,
        opposite: `${first} →`,
        ticks: pull.legend,
        domain: [-1, 1],
        colours: pairColours(pull, theme),
        absent: "Not in the text",
      }),
    [pull],
  );
  const describe = (cell: number) => {
    const weight = pulls[cell] ?? 0;
    const lean =
      weight === 0 ? "favours neither" : `pulls ${figure(Math.abs(weight))} towards ${weight > 0 ? first : second}`;
    const [one, other] = [pull.first_probabilities, pull.second_probabilities].map((shares) => asPercent(shares[cell]));
    // An English word follows each name, or right-to-left names would trade figures.
    return `${lean} (in ${first} it has ${one}, in ${second} it has ${other})`;
  };
  return (
    <Square
      title={`Pull between ${first} and ${second}`}
      testId="pull-map"
      states={states}
      map={questioned}
      shades={pull.shades}
      ramp={ramp}
      columns={[
        { label: `Pull towards ${first}`, value: (cell) => pulls[cell] ?? null },
        { label: `Probability in ${first}`, value: (cell) => pull.first_probabilities[cell] ?? null },
        { label: `Probability in ${second}`, value: (cell) => pull.second_probabilities[cell] ?? null },
      ]}
      describe={describe}
    />
  );
}

import { useState } from "preact/hooks";
import { decimals, figure } from "../../format";
import type { Evidence, Habit } from "../../generated";
import { ContextButton } from "../concordance";
import { AuthorName } from "../controls";
import { type Column, DataTable } from "../table";

export function Habits({ evidence: { first, second, habits } }: { evidence: Evidence }) {
  const [showsAll, setShowsAll] = useState(false);
  const everyone = habits[0]?.usage.map(({ author }) => author) ?? [];
  const pair = [first, second].filter((author) => everyone.includes(author));
  const others = everyone.filter((author) => !pair.includes(author));
  const favoured = (habit: Habit) => (habit.pull > 0 ? first : second);
  const columns: Column<Habit>[] = [
    { label: "Habit", value: (habit) => habit.label, show: (habit) => <ContextButton query={habit.label} /> },
    {
      label: "Favours",
      value: favoured,
      show: (habit) => <AuthorName author={favoured(habit)} among={[first, second]} />,
    },
    {
      label: "Weight",
      value: (habit) => Math.abs(habit.pull),
      show: (habit) => decimals(Math.abs(habit.pull), 3),
      minor: true,
    },
    { label: "This text", value: (habit) => habit.questioned_rate, show: (habit) => rate(habit.questioned_rate) },
    ...(showsAll ? [...pair, ...others] : pair).map(usageColumn),
  ];
  return (
    <div data-testid="habits">
      <h3>The habits that weigh most</h3>
      <p class="key hint">
        Rates per 1,000 words, with their range over each author’s works.
        {others.length > 0 && (
          <button type="button" class="link" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? "Only these two" : "All authors"}
          </button>
        )}
      </p>
      <DataTable title="Habits" columns={columns} rows={habits} />
    </div>
  );
}

const rate = (value: number) =>
  value > 0 && value < 0.005 ? "<0.01" : figure(Number(Number(value.toPrecision(2)).toFixed(2)));

function usageColumn(author: string): Column<Habit> {
  const usageOf = (habit: Habit) => habit.usage.find((usage) => usage.author === author);
  const show = (habit: Habit) => {
    const usage = usageOf(habit);
    return (
      usage && (
        <>
          {rate(usage.rate)}
          {usage.works > 1 && (
            <span class="hint" title={`Found in ${usage.works_using} of ${usage.works} works`}>
              {rate(usage.lowest)}–{rate(usage.highest)}
            </span>
          )}
        </>
      )
    );
  };
  return { label: author, value: (habit) => usageOf(habit)?.rate ?? null, show };
}

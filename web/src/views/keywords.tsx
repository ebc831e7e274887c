import { signal } from "@preact/signals";
import { Chart } from "../charts/frame";
import { swatches } from "../charts/legend";
import { pairColours, type Theme } from "../charts/theme";
import { wordBars } from "../charts/wordbars";
import { useTask } from "../state/inquiry";
import { useAnnouncement } from "../state/notices";
import { candidates } from "../state/pair";
import { Await } from "./await";
import { ConcordanceDialog, showInContext } from "./concordance";
import { Choice, Findings } from "./controls";
import { DataTable } from "./table";
import { type Result, tabulated } from "./tabulated";

type Side = "first" | "second";
type Sides = Record<Side, readonly string[]>;

// No author's name starts with a space.
const [REST, GROUP] = [" all the others", " a group"];
const OTHER = { first: "second", second: "first" } as const;

/** It lasts from tab to tab, and through changes of the texts and settings. */
const chosen = signal<Sides>({ first: [], second: [] });

function choose(sides: Sides): void {
  chosen.value = sides;
}

export function KeywordsTab() {
  const authors = candidates.value;
  // An empty side leaves the choice to Python.
  const present = (side: Side) => chosen.value[side].filter((author) => authors.includes(author));
  const asked = { first: present("first"), second: present("second") };
  const task = useTask("keywords", [asked], ({ corpus, settings }) => ({ corpus, settings, ...asked }));
  return (
    <>
      <p class="guide">
        Words that one side uses steadily and the other seldom does, by Craig’s Zeta. They show subject matter as well
        as habit, and play no part in the answer. Choose a word to see it in context.
      </p>
      {authors.length > 2 && (
        <SideChoice authors={authors} sides={task.state === "done" ? task.value : asked} onChange={choose} />
      )}
      <Await task={task}>{(keywords) => <KeywordList {...keywords} />}</Await>
      <ConcordanceDialog />
    </>
  );
}

function SideChoice({
  authors,
  sides,
  onChange,
}: {
  authors: string[];
  sides: Sides;
  onChange: (sides: Sides) => void;
}) {
  const isRest = sides.second.length === 0 || sides.first.length + sides.second.length === authors.length;
  const change = (side: Side, names: readonly string[]) => {
    const others = side === "first" && isRest ? [] : sides[OTHER[side]];
    const staying = others.filter((name) => !names.includes(name));
    // Taking the other side's last author swaps the sides.
    const swapped = others.length > 0 && staying.length === 0 && sides[side].filter((name) => !names.includes(name));
    onChange({ ...sides, [side]: names, [OTHER[side]]: swapped || staying });
  };
  const single = (side: Side, label: string) => {
    const group = side === "second" && isRest ? REST : GROUP;
    const value = sides[side].length === 1 ? (sides[side][0] as string) : group;
    const options = [...(value === GROUP ? [GROUP] : []), ...(side === "second" ? [REST] : []), ...authors];
    const pick = (name: string) => change(side, name === REST ? [] : [name]);
    return <Choice label={label} value={value} options={options.map((name) => [name, name])} onChange={pick} />;
  };
  const boxes = (side: Side, legend: string) => (
    <fieldset>
      <legend class="label">{legend}</legend>
      {authors.map((author) => {
        const checked = sides[side].includes(author);
        const toggled = checked ? sides[side].filter((name) => name !== author) : [...sides[side], author];
        return (
          <label key={author}>
            <input type="checkbox" checked={checked} onChange={() => change(side, toggled)} /> <bdi>{author}</bdi>
          </label>
        );
      })}
    </fieldset>
  );
  return (
    <>
      <div class="controls">
        {single("first", "Compare")}
        {single("second", "with")}
      </div>
      <details class="keyword-groups">
        <summary>Compare groups of authors</summary>
        <div class="columns">
          {boxes("first", "First group")}
          {boxes("second", "Second group")}
        </div>
      </details>
    </>
  );
}

function KeywordList({ first, second, findings, view }: Result<"keywords">) {
  const { strongest, every, caption } = view;
  useAnnouncement(every.note || strongest.title);
  const colours = (theme: Theme) => {
    const [other, , one] = pairColours({ first: first[0] ?? "", second: second[0] ?? "" }, theme);
    return [first.length > 1 ? theme.accent : one, second.length > 1 ? theme.muted : other] as const;
  };
  const legend = (width: number, theme: Theme) => {
    const [positive, negative] = colours(theme);
    return swatches(
      [
        { label: `Left: ${view.second}`, colour: negative },
        { label: `Right: ${view.first}`, colour: positive },
      ],
      width,
    );
  };
  if (every.note) return <p class="notice">{every.note}</p>;
  return (
    <>
      <Findings findings={findings} />
      <div class="columns">
        <Chart
          {...tabulated(strongest)}
          testId="keywords"
          caption={caption}
          draw={wordBars(strongest, "Zeta", colours, showInContext)}
          legend={legend}
          paperWidth={560}
        />
        <DataTable {...tabulated(every)} />
      </div>
    </>
  );
}

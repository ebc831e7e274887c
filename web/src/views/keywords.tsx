import { useState } from "preact/hooks";
import { Chart } from "../charts/frame";
import { swatches } from "../charts/legend";
import { pairColours, type Theme } from "../charts/theme";
import { wordBars } from "../charts/wordbars";
import { counted, decimals, figure, percent } from "../format";
import type { Keyword, Keywords } from "../generated";
import { useTask } from "../state/inquiry";
import { useAnnouncement } from "../state/notices";
import { candidates } from "../state/pair";
import { Await } from "./await";
import { Choice, Findings } from "./controls";
import { type Column, DataTable } from "./table";

type Side = "first" | "second";
type Sides = Record<Side, readonly string[]>;

const WORDS_EACH_WAY = 15;
// No author's name starts with a space.
const [REST, GROUP] = [" all the others", " a group"];
const OTHER = { first: "second", second: "first" } as const;

export function KeywordsTab() {
  const authors = candidates.value;
  const [chosen, choose] = useState<Sides>({ first: [], second: [] });
  // An empty side leaves the choice to Python.
  const present = (side: Side) => chosen[side].filter((author) => authors.includes(author));
  const asked = { first: present("first"), second: present("second") };
  const task = useTask("keywords", [asked], ({ corpus, settings }) => ({ corpus, settings, ...asked }));
  return (
    <>
      <p class="guide">
        Words that one side uses steadily and the other seldom does, by Craig’s Zeta. They show subject matter as well
        as habit, and play no part in the answer.
      </p>
      {authors.length > 2 && (
        <SideChoice authors={authors} sides={task.state === "done" ? task.value : asked} onChange={choose} />
      )}
      <Await task={task}>{(keywords) => <KeywordList keywords={keywords} />}</Await>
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
    const other = side === "first" && isRest ? [] : sides[OTHER[side]].filter((name) => !names.includes(name));
    onChange({ ...sides, [side]: names, [OTHER[side]]: other });
  };
  const single = (side: Side, label: string) => {
    const group = side === "second" && isRest ? REST : GROUP;
    const value = sides[side].length === 1 ? (sides[side][0] as string) : group;
    const options = [...(value === GROUP ? [GROUP] : []), ...(side === "second" ? [REST] : []), ...authors];
    const choose = (name: string) => change(side, name === REST ? [] : [name]);
    return <Choice label={label} value={value} options={options.map((name) => [name, name])} onChange={choose} />;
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

const spoken = (side: readonly string[]) => (side.length > 2 ? counted(side.length, "author") : side.join(" and "));

function KeywordList({ keywords }: { keywords: Keywords }) {
  const { first, second, preferred, avoided } = keywords;
  const sides = `${spoken(first)} against ${spoken(second)}`;
  useAnnouncement(`${counted(preferred.length + avoided.length, "keyword")} of ${sides}.`);
  const strongest = [...preferred.slice(0, WORDS_EACH_WAY), ...avoided.slice(0, WORDS_EACH_WAY).toReversed()];
  const colours = (theme: Theme) => {
    const [other, , one] = pairColours({ first: first[0] ?? "", second: second[0] ?? "" }, theme);
    return [first.length > 1 ? theme.accent : one, second.length > 1 ? theme.muted : other] as const;
  };
  const legend = (width: number, theme: Theme) => {
    const [positive, negative] = colours(theme);
    return swatches(
      [
        { label: `Left: ${spoken(second)}`, colour: negative },
        { label: `Right: ${spoken(first)}`, colour: positive },
      ],
      width,
    );
  };
  const share = (side: readonly string[], value: (word: Keyword) => number): Column<Keyword> => ({
    label: `Slices of ${spoken(side)}`,
    value,
    show: (word) => percent(value(word)),
  });
  const columns: Column<Keyword>[] = [
    { label: "Word", value: ({ word }) => word },
    { label: "Zeta", value: ({ zeta }) => zeta, show: ({ zeta }) => decimals(zeta, 3) },
    share(first, (word) => word.first_share),
    share(second, (word) => word.second_share),
  ];
  if (strongest.length === 0) return <p class="notice">No word sets these texts apart.</p>;
  return (
    <>
      <Findings findings={keywords.findings} />
      <div class="columns">
        <Chart
          testId="keywords"
          title={`Keywords of ${sides}`}
          caption={`The texts are cut into ${figure(keywords.first_slices)} and ${figure(keywords.second_slices)} slices of ${figure(keywords.slice_words)} words. Zeta is the share of the first side’s slices that have a word, less that of the second’s.`}
          draw={wordBars(
            strongest.map(({ word, zeta }) => ({ word, value: zeta })),
            "Zeta",
            colours,
          )}
          legend={legend}
          columns={columns}
          rows={strongest}
          paperWidth={560}
        />
        <DataTable
          title={`All keywords of ${sides}`}
          columns={columns}
          rows={[...preferred, ...avoided].toSorted((one, other) => Math.abs(other.zeta) - Math.abs(one.zeta))}
        />
      </div>
    </>
  );
}

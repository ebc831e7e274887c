/** The four pictures of how texts lie among each other. */

import { useMemo, useState } from "preact/hooks";
import { Chart } from "../../charts/frame";
import { itemLegend, itemName } from "../../charts/items";
import { matrix, matrixLegend, pairFinder } from "../../charts/matrix";
import { itemFinder, type Labelling, scatter } from "../../charts/scatter";
import { tree } from "../../charts/tree";
import { wordBars } from "../../charts/wordbars";
import { figure } from "../../format";
import type { ComponentView, Item, Node, Tree } from "../../generated";
import { Choice } from "../controls";
import type { Column } from "../table";
import { type Result, tabulated } from "../tabulated";
import { Readout } from "./readout";

interface Props {
  map: Result<"mapTexts">;
}

const FEW_TEXTS = 24;

export function Components({ map }: Props) {
  const titlesTell =
    map.items.length <= FEW_TEXTS && new Set(map.items.map(({ title }) => title)).size === map.items.length;
  const [labelling, setLabelling] = useState<Labelling>(titlesTell ? "texts" : "authors");
  const draw = useMemo(() => scatter(map, labelling), [map, labelling]);
  const columns: Column<number>[] = [
    { label: "Author", value: (at) => map.items[at]?.author ?? null },
    { label: "Title", value: (at) => map.items[at]?.title ?? null },
    { label: "Component 1", value: (at) => map.x.scores[at] ?? null },
    { label: "Component 2", value: (at) => map.y.scores[at] ?? null },
  ];
  const describer = (width: number) => {
    const find = itemFinder(map, width);
    return (x: number, y: number) => {
      const item = find(x, y);
      return item && itemName(item);
    };
  };
  const { noun } = map.view;
  return (
    <>
      <Chart
        testId="pca"
        title={`Principal components of ${map.counted}`}
        heading={
          <span class="map-heading">
            Principal components{" "}
            <Choice<Labelling>
              label="Label"
              value={labelling}
              options={[
                ["authors", "the authors"],
                ["texts", `the ${noun}s`],
              ]}
              onChange={setLabelling}
            />
          </span>
        }
        caption={`The ${noun}s that use these words alike lie close together. Labels appear where there is room; point at any ${noun} for its name.`}
        draw={draw}
        paperDraw={scatter(map, labelling, { withKey: true })}
        legend={itemLegend(map.items)}
        columns={columns}
        rows={[...map.items.keys()]}
        overlay={(drawn) => <Readout drawn={drawn} describer={describer} />}
      />
      <div class="columns">
        <Loadings {...map.view.x} caption={`What most moves a ${noun} right or left.`} />
        <Loadings {...map.view.y} caption={`What most moves a ${noun} up or down.`} />
      </div>
    </>
  );
}

function Loadings({ loadings, caption }: ComponentView & { caption: string }) {
  const data = tabulated(loadings);
  const draw = wordBars(loadings, "Correlation with the component", (theme) => [theme.accent, theme.muted]);
  return data.rows.length > 0 && <Chart {...data} testId="loadings" caption={caption} draw={draw} paperWidth={480} />;
}

/** A row for each leaf and fork, with the number of the fork that it hangs from. */
function treeTable({ nodes }: Tree, items: readonly Item[], measure: Column<Node>) {
  const numbers = new Map(nodes.map((node, at) => [node, at + 1]));
  const columns: Column<Node>[] = [
    { label: "Node", value: (node) => numbers.get(node) ?? null },
    { label: "Text", value: ({ item }) => items[item ?? -1]?.label ?? null },
    { label: "Joins node", value: ({ parent }) => (parent === null ? null : parent + 1) },
    measure,
  ];
  return { columns, rows: nodes };
}

export function WardTree({ map }: Props) {
  return (
    <Chart
      testId="tree"
      title={`Ward tree: ${map.basis}`}
      heading="Ward tree"
      caption={`The further right two branches join, the more alike their ${map.view.noun}s are. A branch takes an author’s colour while all on it is theirs.`}
      draw={tree(map.tree, map.items, { axis: "Height at which branches join" })}
      {...treeTable(map.tree, map.items, { label: "Height", value: ({ height }) => height })}
    />
  );
}

export function ConsensusTree({ map }: Props) {
  return (
    <Chart
      testId="consensus"
      title={`Consensus tree: ${map.basis}`}
      heading="Consensus tree"
      caption={map.view.consensus_caption}
      draw={tree(map.consensus, map.items, { supports: map.view.supports })}
      {...treeTable(map.consensus, map.items, { label: "Support", value: ({ support }) => support })}
    />
  );
}

export function DistanceMatrix({ map }: Props) {
  const columns: Column<number>[] = [
    { label: "Text", value: (row) => map.items[row]?.label ?? null },
    ...map.items.map(({ label }, at) => ({ label, value: (row: number) => map.distances.values[row]?.[at] ?? null })),
  ];
  const describer = (width: number) => {
    const find = pairFinder(map, width);
    return (x: number, y: number) => {
      const pair = find(x, y);
      return pair && `${itemName(pair.first)}\n${itemName(pair.second)}\nDistance ${figure(pair.distance)}`;
    };
  };
  const { noun } = map.view;
  const draws = useMemo(() => ({ draw: matrix(map), legend: matrixLegend(map) }), [map]);
  return (
    <Chart
      testId="distances"
      title={`Distances between ${noun}s: ${map.basis}`}
      heading={`Distances between ${noun}s`}
      caption={`Rows and columns both follow the tree, so ${noun}s that belong together make a block on the diagonal. Point at a cell for its two.`}
      {...draws}
      columns={columns}
      rows={[...map.items.keys()]}
      paperWidth={Math.min(Math.max(760, map.items.length * 14 + 400), 2000)}
      overlay={(drawn) => <Readout drawn={drawn} describer={describer} />}
    />
  );
}

/** The four pictures of how texts lie among each other. */

import { useMemo, useState } from "preact/hooks";
import { Chart } from "../../charts/frame";
import { itemLegend, itemName } from "../../charts/items";
import { matrix, matrixLegend, pairAt } from "../../charts/matrix";
import { itemNear, type Labelling, scatter } from "../../charts/scatter";
import { tree } from "../../charts/tree";
import { wordBars } from "../../charts/wordbars";
import { figure, score } from "../../format";
import type { Component, Item, Loading, Node, TextMap, Tree } from "../../generated";
import { Choice } from "../controls";
import type { Column } from "../table";
import { Readout } from "./readout";

interface Props {
  map: TextMap;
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
  const describe = (width: number, x: number, y: number) => {
    const item = itemNear(map, width, x, y);
    return item && itemName(item);
  };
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
                ["texts", "the texts"],
              ]}
              onChange={setLabelling}
            />
          </span>
        }
        caption="Texts that use these words alike lie close together. Labels appear where there is room; point at any text for its name."
        draw={draw}
        legend={itemLegend(map.items)}
        columns={columns}
        rows={[...map.items.keys()]}
        overlay={(drawn) => <Readout drawn={drawn} describe={describe} />}
      />
      <div class="columns">
        <Loadings number={1} component={map.x} ends="right or left" />
        <Loadings number={2} component={map.y} ends="up or down" />
      </div>
    </>
  );
}

const LOADING_COLUMNS: Column<Loading>[] = [
  { label: "Feature", value: ({ feature }) => feature },
  { label: "Loading", value: ({ weight }) => weight },
];

function Loadings({ number, component: { loadings }, ends }: { number: number; component: Component; ends: string }) {
  if (loadings.length === 0) return null;
  const bars = loadings.map(({ feature, weight }) => ({ word: feature, value: weight }));
  return (
    <Chart
      testId="loadings"
      title={`Loadings on component ${number}`}
      caption={`What most moves a text ${ends}.`}
      draw={wordBars(bars, "Correlation with the component", (theme) => [theme.accent, theme.muted])}
      columns={LOADING_COLUMNS}
      rows={loadings}
      paperWidth={480}
    />
  );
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
      caption="The further right two branches join, the more alike their texts are. A branch takes an author’s colour while all its texts are theirs."
      draw={tree(map.tree, map.items, "Height at which branches join")}
      {...treeTable(map.tree, map.items, { label: "Height", value: ({ height }) => height })}
    />
  );
}

export function ConsensusTree({ map }: Props) {
  const counts = map.feature_counts;
  return (
    <Chart
      testId="consensus"
      title={`Consensus tree: ${map.basis}`}
      heading="Consensus tree"
      caption={`The groups found in at least half of ${counts.length} trees, grown on ${figure(counts[0] ?? 0)} to ${figure(counts.at(-1) ?? 0)} features. A percentage says in how many; the branches’ lengths mean nothing.`}
      draw={tree(map.consensus, map.items)}
      {...treeTable(map.consensus, map.items, { label: "Support", value: ({ support }) => support })}
    />
  );
}

export function DistanceMatrix({ map }: Props) {
  const columns: Column<number>[] = [
    { label: "Text", value: (row) => map.items[row]?.label ?? null },
    ...map.items.map(({ label }, at) => ({ label, value: (row: number) => map.distances.values[row]?.[at] ?? null })),
  ];
  const describe = (width: number, x: number, y: number) => {
    const pair = pairAt(map, width, x, y);
    return pair && `${itemName(pair.first)}\n${itemName(pair.second)}\nDistance ${score(pair.distance)}`;
  };
  return (
    <Chart
      testId="distances"
      title={`Distances between texts: ${map.basis}`}
      heading="Distances between texts"
      caption="Rows and columns both follow the tree, so texts that belong together make a block on the diagonal. Point at a cell for its two texts."
      draw={matrix(map)}
      legend={matrixLegend(map)}
      columns={columns}
      rows={[...map.items.keys()]}
      paperWidth={Math.min(Math.max(760, map.items.length * 14 + 400), 2000)}
      overlay={(drawn) => <Readout drawn={drawn} describe={describe} />}
    />
  );
}

import { signal } from "@preact/signals";
import { call } from "../../client";
import { download } from "../../download";
import type { TextMap } from "../../generated";
import { inquiry, useTask } from "../../state/inquiry";
import { attempt, useAnnouncement } from "../../state/notices";
import type { Study } from "../../state/project";
import { Await } from "../await";
import { Findings } from "../controls";
import { Switch } from "../switch";
import type { Result } from "../tabulated";
import { Components, ConsensusTree, DistanceMatrix, WardTree } from "./figures";
import { imported, OpenTable } from "./imported";
import { Rankings } from "./rankings";

const FIGURES = { Map: Components, Tree: WardTree, Consensus: ConsensusTree, Distances: DistanceMatrix };
type FigureName = keyof typeof FIGURES;

const shown = signal<FigureName>("Map");

const everyText = ({ corpus, questioned, settings }: Study) => ({
  texts: [...corpus.texts, ...corpus.comparison, ...questioned],
  settings,
});

export function MapTab() {
  const file = imported.value;
  const task = useTask(file ? "mapTable" : "mapTexts", [file?.id], (study) =>
    file ? { table: file.table, settings: study.settings } : everyText(study),
  );
  return (
    <>
      <p class="guide">
        The texts, arranged by their commonest words alone. Texts by one author tend to fall together, but so do texts
        of one genre or subject: if those seem to rule, keep fewer words in Settings.
      </p>
      {file && (
        <p class="notice">
          <span>
            This shows the table <bdi>{file.name}</bdi>, which is not kept with your work.
          </span>
          <button
            type="button"
            onClick={() => {
              imported.value = null;
            }}
          >
            Close the table
          </button>
        </p>
      )}
      <Await task={task}>{(map) => <Figures map={map} />}</Await>
    </>
  );
}

function Figures({ map }: { map: Result<"mapTexts"> }) {
  const file = imported.value;
  const Figure = FIGURES[shown.value];
  const { basis } = map.view;
  useAnnouncement(`${shown.value} of ${basis}`);
  return (
    <>
      <div class="map-bar">
        <Switch label="Picture" names={Object.keys(FIGURES) as FigureName[]} chosen={shown} />
        <span class="hint" data-testid="basis">
          {basis}
        </span>
      </div>
      <Findings findings={map.findings} />
      <Figure map={map} />
      {file && <Rankings key={file.id} {...file} />}
      <Exchange map={map} />
    </>
  );
}

function Exchange({ map }: { map: TextMap }) {
  const study = inquiry.value?.study;
  const saveTable = async (study: Study) =>
    download("table_with_frequencies.txt", await call("styloTable", everyText(study)), "text/plain");
  const saveEdges = async () => download("edges.csv", await call("gephiEdges", { edges: map.edges }), "text/csv");
  const saveTree = async (consensus: boolean) =>
    download(
      consensus ? "consensus.nwk" : "tree.nwk",
      await call("newick", { text_map: map, consensus }),
      "text/plain",
    );
  return (
    <section class="block">
      <h3>To and from other tools</h3>
      <div class="tools">
        {study && !imported.value && (
          <button type="button" onClick={() => attempt(() => saveTable(study))}>
            Save frequencies for stylo
          </button>
        )}
        <button type="button" onClick={() => attempt(saveEdges)}>
          Save edges for Gephi
        </button>
        <button type="button" onClick={() => attempt(() => saveTree(false))}>
          Save the tree as Newick
        </button>
        <button type="button" onClick={() => attempt(() => saveTree(true))}>
          Save the consensus as Newick
        </button>
        <OpenTable />
      </div>
    </section>
  );
}

/** A table of frequencies from stylo, which the map shows in place of the texts. */

import { effect, signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { call } from "../../client";
import type { FrequencyTable } from "../../generated";
import { summon } from "../../state/inquiry";
import { attempt } from "../../state/notices";
import { newId } from "../../state/project";
import { lifetime } from "../../state/session";

export const imported = signal<{ id: string; name: string; table: FrequencyTable } | null>(null);

effect(() =>
  lifetime.value.addEventListener("abort", () => {
    imported.value = null;
  }),
);

async function open(file: File): Promise<void> {
  const until = lifetime.value;
  const table = await call("readTable", { data: new Uint8Array(await file.arrayBuffer()), name: file.name }, { until });
  imported.value = { id: newId(), name: file.name, table };
  summon("map");
}

export function OpenTable() {
  const input = useRef<HTMLInputElement>(null);
  const choose = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const file = currentTarget.files?.[0];
    currentTarget.value = "";
    if (file) attempt(() => open(file));
  };
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        Open a frequency table…
      </button>
      <input ref={input} type="file" hidden accept=".txt,.csv,.tsv" data-testid="table-file" onChange={choose} />
    </>
  );
}

/** A few ways to see one thing, of which one is shown. */

import type { Signal } from "@preact/signals";

interface Props<Name extends string> {
  label: string;
  names: readonly Name[];
  chosen: Signal<Name>;
}

export function Switch<Name extends string>({ label, names, chosen }: Props<Name>) {
  const choose = (name: Name) => {
    chosen.value = name;
  };
  return (
    <fieldset class="switch" aria-label={label}>
      {names.map((name) => (
        <button key={name} type="button" aria-pressed={name === chosen.value} onClick={() => choose(name)}>
          {name}
        </button>
      ))}
    </fieldset>
  );
}

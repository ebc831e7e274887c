import { candidates, chosenPair, type Pair, pair } from "../state/pair";
import { Choice } from "./controls";

function choose(next: Pair | null): void {
  chosenPair.value = next;
}

/** Two different authors: choosing one for both places swaps them. `nearest` is shown until there is a choice. */
export function PairChoice({ nearest }: { nearest: Pair | null }) {
  const shown = pair.value ?? nearest;
  if (!shown) return null;
  const { first, second } = shown;
  const options = candidates.value.map((author) => [author, author] as const);
  return (
    <>
      <Choice
        label="Compare"
        value={first}
        options={options}
        onChange={(author) => choose({ first: author, second: author === second ? first : second })}
      />
      <Choice
        label="with"
        value={second}
        options={options}
        onChange={(author) => choose({ first: author === first ? second : first, second: author })}
      />
      {options.length > 2 &&
        (pair.value ? (
          <button type="button" class="link" onClick={() => choose(null)}>
            Show the nearest two
          </button>
        ) : (
          <span class="hint">The nearest two of {options.length} in the answer.</span>
        ))}
    </>
  );
}

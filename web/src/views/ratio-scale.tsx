/** A likelihood ratio in figures, in words and on its scale. */

import type { RatioScale } from "../generated";

const along = (place: number) => `${place * 100}%`;

export function Ratio({ figure, support, place, against, towards, bands, ticks, note }: RatioScale) {
  return (
    <figure class="ratio" data-testid="likelihood-ratio">
      <figcaption>
        <p class="label">Likelihood ratio</p>
        <p class="headline">{figure}</p>
        <p class="support">{support}</p>
      </figcaption>
      <div class="scale" aria-hidden="true">
        <p class="ends">
          <span>
            ← <bdi>{against}</bdi>
          </span>
          <span>
            <bdi>{towards}</bdi> →
          </span>
        </p>
        <div class="bands">
          {bands.map(({ start, end, label }) => (
            <span key={start} style={{ width: along(end - start), "--depth": Math.abs(start + end - 1) }}>
              {label}
            </span>
          ))}
          <i style={{ left: along(place) }} />
        </div>
        <p class="ticks">
          {ticks.map((tick) => (
            <span key={tick.place} style={{ left: along(tick.place) }}>
              {tick.label}
            </span>
          ))}
        </p>
      </div>
      <p class="hint">{note}</p>
    </figure>
  );
}

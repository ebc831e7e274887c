/** A tab that takes too much memory is killed with its texts, so Python is stopped short of that. */

/** Only Chromium tells a device's memory. Elsewhere a phone or tablet is taken to be a small one. */
const ASSUMED_GIGABYTES = { handheld: 2, computer: 8 };
const SHARE_FOR_PYTHON = 0.5;

export function heapLimit(): number {
  const { deviceMemory } = navigator as { deviceMemory?: number };
  const kind = matchMedia("(any-pointer: fine)").matches || !navigator.maxTouchPoints ? "computer" : "handheld";
  return SHARE_FOR_PYTHON * (deviceMemory ?? ASSUMED_GIGABYTES[kind]) * 2 ** 30;
}

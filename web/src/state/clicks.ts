/** A double click does what one click does, also where the first moves another control under the pointer. */

let pressed: Element | null = null;
let isSpent = false;

/** The rest of the present double click, if it is one, will do nothing. */
export function spendClick(): void {
  isSpent = true;
}

/** Run an action. The button that began it, if any, takes no further click until it ends. */
export async function holdingButton(action: () => Promise<unknown>): Promise<void> {
  const button = pressed;
  spendClick();
  button?.setAttribute("aria-busy", "true");
  await action().finally(() => button?.removeAttribute("aria-busy"));
}

export function guardClicks(): void {
  const guard = (event: MouseEvent) => {
    if (!event.isTrusted) return;
    const button = (event.target as Element).closest("button");
    if (button?.hasAttribute("aria-busy") || (event.detail > 1 && isSpent)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    isSpent = false;
    pressed = button;
  };
  addEventListener("click", guard, { capture: true });
  addEventListener("click", () => {
    pressed = null;
  });
}

/** What must be seen wherever the user is among the texts: refused files, the ticked cards, and the latest change. */

import { useEffect, useRef } from "preact/hooks";
import { skipped, toast, undoable, undoLatest } from "../../state/notices";
import { Findings } from "../controls";
import { Selection } from "./bulk";

export function Tray() {
  return (
    <div class="tray">
      <Skipped />
      <Selection />
      <Toast />
    </div>
  );
}

function Skipped() {
  const dismiss = () => {
    skipped.value = [];
  };
  return (
    <div role="alert">
      {skipped.value.length > 0 && (
        <div class="skipped" data-testid="skipped">
          <Findings findings={skipped.value} title="Not read, or not in full" />
          <button type="button" class="close" aria-label="Dismiss the files not read" onClick={dismiss} />
        </div>
      )}
    </div>
  );
}

function Toast() {
  const shown = toast.value;
  const dismiss = () => {
    toast.value = null;
  };
  const undoButton = useRef<HTMLButtonElement>(null);
  // What was removed may have held the focus, and Undo is the likeliest next step.
  useEffect(() => {
    if (document.activeElement === document.body) undoButton.current?.focus({ preventScroll: true });
  }, [shown]);
  return (
    <div role="status">
      {shown && (
        <p class={shown.undo ? "toast undoable" : "toast"} data-testid="toast">
          <span>{shown.message}</span>
          {shown.undo && (
            <button type="button" ref={undoButton} onClick={undoLatest}>
              Undo
            </button>
          )}
          <button type="button" class="close" aria-label="Dismiss" onClick={dismiss} />
        </p>
      )}
    </div>
  );
}

/** Takes over from the toast once that is dismissed. */
export function LateUndo() {
  const latest = undoable.value.at(-1);
  if (!latest || toast.value?.undo) return null;
  return (
    <button type="button" title={latest.message} onClick={undoLatest}>
      Undo
    </button>
  );
}

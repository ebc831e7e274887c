import { useSignal } from "@preact/signals";
import { choice, choose, forgetEverything, hasWork, mayBeEvicted, othersKept, problem } from "./index";
import "./notice.css";

/** Only Safari on an iPhone or iPad has both, and it never asks before a page is left. */
const LEAVES_UNASKED = "standalone" in navigator && navigator.maxTouchPoints > 0;

interface Props {
  onForget: () => void;
  onSave: () => void;
}

/** Where the texts are stored, the choice to keep them, and the way to be rid of them. */
export function StorageNotice({ onForget, onSave }: Props) {
  return (
    <section class="storage" aria-label="Storage">
      <div role="alert">{problem.value && <p data-testid="storage-problem">{problem.value}</p>}</div>
      {hasWork.value && !problem.value && (choice.value === "unasked" ? <Offer /> : <Switch />)}
      {hasWork.value && !problem.value && <Risk onSave={onSave} />}
      {othersKept.value > 0 && <p>Other texts are kept on this device too. Open whowrote in a new tab to see them.</p>}
      <Forget onForget={onForget} />
    </section>
  );
}

function Risk({ onSave }: Pick<Props, "onSave">) {
  const isKept = choice.value === "device";
  if (!(isKept ? mayBeEvicted.value : LEAVES_UNASKED)) return null;
  return (
    <p data-testid="storage-risk">
      <span>
        {isKept
          ? "This browser may delete kept texts when it is short of space, and Safari does after seven days without a visit."
          : "This browser gives no warning before a tab closes, and your texts end with it."}
      </span>
      <button type="button" class="link" onClick={onSave}>
        Save a project file to be safe
      </button>
    </p>
  );
}

function Offer() {
  return (
    <p>
      <span>
        Your texts last until you close this tab. Keep them for a later visit? Anyone who uses this browser could then
        read them.
      </span>
      <button type="button" data-testid="keep" onClick={() => choose("device")}>
        Keep on this device
      </button>
      <button type="button" data-testid="do-not-keep" onClick={() => choose("tab")}>
        No, thanks
      </button>
    </p>
  );
}

function Switch() {
  return (
    <label>
      <input
        type="checkbox"
        data-testid="kept"
        ref={focusIfLost}
        checked={choice.value === "device"}
        onChange={(event) => choose(event.currentTarget.checked ? "device" : "tab")}
      />
      Keep my texts on this device for a later visit
    </label>
  );
}

/** For a control that takes the place of the one just used, so that the keyboard does not start over. */
function focusIfLost(control: HTMLElement | null): void {
  if (navigator.userActivation?.isActive && document.activeElement === document.body) control?.focus();
}

function Forget({ onForget }: { onForget: () => void }) {
  const step = useSignal<"idle" | "asking" | "done">("idle");
  const isAsking = step.value === "asking";
  const forget = async () => {
    onForget();
    await forgetEverything();
    step.value = problem.value ? "idle" : "done";
  };
  return (
    <p>
      <button
        type="button"
        data-testid="forget"
        onClick={() => {
          step.value = isAsking ? "idle" : "asking";
        }}
      >
        {isAsking ? "Don’t forget" : "Forget everything"}
      </button>
      <span role="status">
        {isAsking && "Remove the texts from this page, and all that whowrote has stored in this browser?"}
        {step.value === "done" && !hasWork.value && "Everything is forgotten."}
      </span>
      {isAsking && (
        <button type="button" data-testid="confirm-forget" onClick={forget}>
          Yes, forget everything
        </button>
      )}
    </p>
  );
}

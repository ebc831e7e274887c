import { useEffect, useRef } from "preact/hooks";
import { EXAMPLES } from "../client";
import { announcement, attempt, toasts } from "../state/notices";
import { openExample } from "../state/session";
import { batchesBeingRead } from "../state/uploads";
import { Header } from "./header";
import { Results } from "./results";
import { Texts } from "./texts/texts";

export function App() {
  return (
    <>
      <Header />
      <main>
        <div>
          <Introduction />
          <Texts />
          <Toast />
        </div>
        <Results />
        <p class="unseen" role="status" data-testid="announcement">
          {announcement}
        </p>
      </main>
      <footer>
        <p>
          <strong>Style is evidence, not proof.</strong> Genre, subject, editing and imitation all change it, so it must
          never be the only ground for accusing anyone. whowrote does not detect machine-written text.
        </p>
        <p>
          Free software under the MIT licence. <a href="third-party-notices.txt">Third-party notices</a>
        </p>
      </footer>
    </>
  );
}

function Introduction() {
  return (
    <div class="introduction">
      <div>
        <h1>Every writer has habits.</h1>
        <p class="lede">whowrote compares a text with writing by authors you know, and says whose it is most like.</p>
        <p class="privacy">
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <path d="M3.5 7.5h9v6h-9zM5.5 7.5V5a2.5 2.5 0 0 1 5 0v2.5" />
          </svg>
          Your texts never leave this device.
        </p>
      </div>
      <div class="examples">
        <p class="label">Try an example</p>
        {EXAMPLES.map(({ name, title, question }) => (
          <button
            key={name}
            type="button"
            data-testid={`example-${name}`}
            disabled={batchesBeingRead.value > 0}
            onClick={() => attempt(() => openExample(name))}
          >
            <strong>{title}</strong> <span>{question}</span>
          </button>
        ))}
      </div>
    </div>
  );
}

function Toast() {
  const toast = toasts.value.at(-1);
  const undo = () => {
    toasts.value = toasts.value.slice(0, -1);
    toast?.undo?.();
  };
  const dismiss = () => {
    toasts.value = toast?.undo ? [] : toasts.value.slice(0, -1);
  };
  const undoButton = useRef<HTMLButtonElement>(null);
  // What was removed may have held the focus, and Undo is the likeliest next step.
  useEffect(() => {
    if (document.activeElement === document.body) undoButton.current?.focus();
  }, [toast]);
  return (
    <div role="status" class="toasts">
      {toast && (
        <p class={toast.undo ? "toast undoable" : "toast"} data-testid="toast">
          <span>{toast.message}</span>
          {toast.undo && (
            <button type="button" ref={undoButton} onClick={undo}>
              Undo
            </button>
          )}
          <button type="button" class="close" aria-label="Dismiss" onClick={dismiss} />
        </p>
      )}
    </div>
  );
}

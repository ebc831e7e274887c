import { cancel, retry, status } from "../client";
import { ask, inquiry, isCurrent } from "../state/inquiry";

export function Header() {
  const { state, message, progress } = status.value;
  const isBusy = state === "loading" || state === "working";
  const tryAgain = () => {
    retry();
    if (inquiry.value && isCurrent.value) ask();
  };
  return (
    <header>
      <div class="bar">
        <p class="wordmark">
          who<span>wrote</span>
        </p>
        <div class="status" data-testid="status" data-state={state}>
          <span role={state === "failed" ? "alert" : undefined} key={state === "failed"}>
            {message}
            {isBusy && "…"}
          </span>
          {state === "working" && (
            <button type="button" data-testid="cancel" onClick={cancel}>
              Cancel
            </button>
          )}
          {state === "failed" && (
            <button type="button" data-testid="retry" onClick={tryAgain}>
              Try again
            </button>
          )}
        </div>
      </div>
      {isBusy && <progress key={progress === null} aria-label={message} value={progress ?? undefined} />}
    </header>
  );
}

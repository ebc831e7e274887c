import { EXAMPLES, worksOffline } from "../client";
import { announcement, attempt } from "../state/notices";
import { openExample } from "../state/session";
import { batchesBeingRead } from "../state/uploads";
import { Header } from "./header";
import { Results } from "./results";
import { Texts } from "./texts/texts";
import { Tray } from "./texts/tray";

export function App() {
  return (
    <>
      <Header />
      <main>
        <div>
          <Introduction />
          <Texts />
          <Tray />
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
          <span data-testid="offline" class={worksOffline.value ? undefined : "pending"}>
            This page now works offline.
          </span>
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

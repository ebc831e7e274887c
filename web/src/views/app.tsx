import { worksOffline } from "../client";
import { announcement } from "../state/notices";
import { Header } from "./header";
import { QuestionChoice } from "./question-choice";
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
          <QuestionChoice />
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
      <h1>Every writer has habits.</h1>
      <p class="lede">
        whowrote compares texts by their style, says whose they are most like, and says when it can’t tell.
      </p>
      <p class="privacy">
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <path d="M3.5 7.5h9v6h-9zM5.5 7.5V5a2.5 2.5 0 0 1 5 0v2.5" />
        </svg>
        Your texts never leave this device.
        <span data-testid="offline" class={worksOffline.value ? undefined : "pending"}>
          {worksOffline.value === "fully" ? "This page now works offline." : "It works offline after a first answer."}
        </span>
      </p>
    </div>
  );
}

import { render } from "preact";
import "../styles/index.css";
import { guardClicks } from "./state/clicks";
import { start } from "./state/session";
import { App } from "./views/app";

const home = document.getElementById("app") as HTMLElement;

// These are the newest features that the page needs.
if ("groupBy" in Map && CSS.supports("selector(:has(*))")) {
  guardClicks();
  start().then(() => render(<App />, home));
} else {
  render(
    <p class="problem" role="alert" data-testid="problem">
      This browser is too old for whowrote. Update it, or use Safari 17.4, Chrome or Edge 117, Firefox 121, or later.
    </p>,
    home,
  );
}

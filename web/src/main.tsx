import { render } from "preact";
import "../styles/index.css";
import { guardClicks } from "./state/clicks";
import { start } from "./state/session";
import { App } from "./views/app";

const home = document.getElementById("app") as HTMLElement;

// It is the newest feature that the page needs.
if ("groupBy" in Map) {
  guardClicks();
  start().then(() => render(<App />, home));
} else {
  render(
    <p class="problem" role="alert" data-testid="problem">
      This browser is too old for whowrote. Update it, or use Safari 17.4, Chrome or Edge 117, Firefox 119, or later.
    </p>,
    home,
  );
}

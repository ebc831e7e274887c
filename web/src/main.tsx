import { render } from "preact";
import "../styles/index.css";
import { start } from "./state/session";
import { App } from "./views/app";

start().then(() => render(<App />, document.getElementById("app") as HTMLElement));

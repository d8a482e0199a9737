import { render } from "preact";
import { guardLeaving } from "./drafts/session";
import { openStore } from "./drafts/store";
import { App } from "./ui/app";
import "./style/base.css";
import "./style/controls.css";
import "./style/home.css";
import "./style/editor.css";
import "./style/forms.css";
import "./style/review.css";
import "./style/source.css";

const root = document.getElementById("app");
if (root) {
  guardLeaving();
  render(<App hasStorage={openStore()} />, root);
}

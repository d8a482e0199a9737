// The screen that the address names, under any warnings about the browser.

import { sessionFor } from "../drafts/session";
import { drafts, forks, unreadable, unsaved } from "../drafts/store";
import { compiled } from "../engine/engine";
import { route } from "../route";
import { counted } from "../words";
import { Editor } from "./editor/editor";
import { Home } from "./home/home";
import { LinkScreen } from "./link-screen";
import { useJob } from "./parts/job";
import { Notice } from "./parts/notice";

export function App({ hasStorage }: { hasStorage: boolean }) {
  const engine = useJob(() => compiled, []);
  const hasUnsaved = unsaved.value.size > 0;

  return (
    <>
      <div class="banners" role="alert">
        {engine.state === "failed" && (
          <Notice tone="bad">
            This browser cannot run the workbench. Try a recent Chrome, Edge, Firefox or Safari, with WebAssembly
            allowed.
          </Notice>
        )}
        {(hasUnsaved || !hasStorage) && (
          <Notice tone="bad">
            <strong>This browser is not saving your work.</strong> Its storage is full or switched off. Before you close
            this page, choose “Share and print” and download each puzzle’s file.
          </Notice>
        )}
        {forks.value > 0 && (
          <Notice tone="warning" onClose={() => (forks.value = 0)}>
            A puzzle was changed in another tab at the same moment. Both versions are in “My puzzles”.
          </Notice>
        )}
        {unreadable.value.size > 0 && route.value.screen === "home" && (
          <Notice tone="warning">
            {counted(unreadable.value.size, "saved puzzle")} could not be read, perhaps because a later version of the
            workbench was used. Nothing has been deleted.
          </Notice>
        )}
      </div>
      <Screen />
    </>
  );
}

function Screen() {
  const now = route.value;
  if (now.screen === "link") {
    return <LinkScreen key={now.use + now.packed} use={now.use} packed={now.packed} />;
  }
  const session = now.screen === "draft" && drafts.value.has(now.id) ? sessionFor(now.id) : undefined;
  if (now.screen === "draft" && session) {
    return <Editor key={session.id} session={session} tab={now.tab} />;
  }
  return <Home isDraftMissing={now.screen === "draft"} />;
}

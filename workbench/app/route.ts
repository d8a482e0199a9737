// Which screen shows. It is kept in the fragment, so that reloading and the browser's Back both work.

import { signal } from "@preact/signals";
import type { LinkUse } from "./drafts/link";

export const TABS = ["write", "steps", "play", "source"] as const;
export type Tab = (typeof TABS)[number];

export type Route =
  { screen: "home" } | { screen: "draft"; id: string; tab: Tab } | { screen: "link"; use: LinkUse; packed: string };

function current(): Route {
  const [, kind, rest = ""] = /^#(draft|edit|play)=(.*)$/s.exec(location.hash) ?? [];
  if (kind === "edit" || kind === "play") {
    return { screen: "link", use: kind, packed: rest };
  }
  const [id = "", tab] = rest.split("/");
  return kind ? { screen: "draft", id, tab: TABS.find((known) => known === tab) ?? "write" } : { screen: "home" };
}

export const route = signal(current());
addEventListener("hashchange", () => (route.value = current()));

export function draftAddress(id: string, tab: Tab = "write"): string {
  return `#draft=${id}/${tab}`;
}

export function openDraft(id: string): void {
  location.hash = draftAddress(id);
}

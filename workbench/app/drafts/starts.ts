// The ways to start a draft. None of them changes a draft that is there already.

import floorPlan from "../../../puzzles/floor-plan.toml?raw";
import market from "../../../puzzles/flea-market.toml?raw";
import knights from "../../../puzzles/knights.toml?raw";
import picnic from "../../../puzzles/picnic.txt?raw";
import pumpkins from "../../../puzzles/pumpkins.toml?raw";
import roundTable from "../../../puzzles/round-table.toml?raw";
import whodunit from "../../../puzzles/whodunit.toml?raw";
import zebra from "../../../puzzles/zebra.toml?raw";
import { editing, making, MOST_FILE_BYTES } from "../engine/engine";
import type { NamedFile } from "../engine/types";
import { add, type Draft } from "./store";

export const BLANK = `title = ""
story = ""

clues = [
]

[categories]
Name = []
Pet = []
`;

export const EXAMPLES = [
  { title: "The Picnic", about: "Three children, with clues in plain English.", text: `The Picnic\n\n${picnic}` },
  { title: "The Zebra Puzzle", about: "The classic: five houses in a row.", text: zebra },
  { title: "Flea Market Finds", about: "Prices to compare.", text: market },
  { title: "The Captain's Table", about: "Seats at a round table.", text: roundTable },
  { title: "Thin Walls", about: "Rooms on a floor plan.", text: floorPlan },
  { title: "The Ferry Queue", about: "Knights, who tell the truth, and knaves, who lie.", text: knights },
  { title: "The Case of the Missing Trifle", about: "A whodunit.", text: whodunit },
  { title: "The Pumpkin Cart", about: "Guesses at a number.", text: pumpkins },
];

export interface Opened {
  text: string;
  /** What had to be assumed, if it was not a puzzle file. */
  assumptions: string[];
}

/** Reads a puzzle file, a puzzle in English or a spreadsheet. The name's ending helps to tell which. */
export async function open(name: string, content: BlobPart, signal?: AbortSignal): Promise<Opened> {
  const bytes = new Uint8Array(await new Blob([content]).slice(0, MOST_FILE_BYTES + 1).arrayBuffer());
  return making.call("open", { name, bytes }, signal);
}

/** It returns the draft's id. */
export async function addDraft(text: string, titleIfUnknown = ""): Promise<string> {
  const { form } = await editing.call("edit", { text, changes: [] });
  return add(text, form?.fields.title ?? titleIfUnknown);
}

export function titleOf(draft: Pick<Draft, "title"> | undefined): string {
  return draft?.title.trim().slice(0, 200) || "Untitled puzzle";
}

/** A file's name with no ending, from a title. */
export function stemOf(title: string): string {
  const words = title.replace(/['’]/g, "").match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["puzzle"];
  return [...words.join(" ")].slice(0, 60).join("").trim();
}

export function asFile(draft: Draft): NamedFile {
  return { name: `${stemOf(titleOf(draft))}.toml`, text: draft.text };
}

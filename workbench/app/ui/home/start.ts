import { signal } from "@preact/signals";
import { addDraft, open } from "../../drafts/starts";
import { openDraft } from "../../route";

/** What was assumed in importing a draft. It is shown above the forms, and is also in the file's comments. */
export const assumed = signal<{ id: string; assumptions: string[] } | undefined>(undefined);

/** Makes a draft of a file, or of pasted text, and opens it. */
export async function startFrom(name: string, content: BlobPart, cancel: AbortSignal): Promise<void> {
  const { text, assumptions } = await open(name, content, cancel);
  const id = await addDraft(text, name);
  assumed.value = { id, assumptions };
  openDraft(id);
}

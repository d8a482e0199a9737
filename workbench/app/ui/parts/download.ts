/** Hands the browser a file to save. */
export function download(name: string, content: BlobPart, type: string): void {
  const KEPT_MS = 60_000;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}

import { signal } from "@preact/signals";
import { type DataFile, MAX_FILE_MEGABYTES, readDataFile } from "./dataFile";

/** The player's page asks whether to import this file. */
export const offeredFile = signal<DataFile | null>(null);

/** Offer a file for import if it holds a player's data, and say whether it does. */
export async function offerImport(file: Blob): Promise<boolean> {
  const fits = file.size <= MAX_FILE_MEGABYTES * 1e6;
  offeredFile.value = fits ? readDataFile(await file.text().catch(() => "")) : null;
  return offeredFile.value !== null;
}

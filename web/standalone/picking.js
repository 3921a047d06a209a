// Files from the user: chosen in a dialog, or dropped on the page.

import { h } from "../dom.js";

/** By path. @typedef {[string, File][]} Picked */

/**
 * Returns the way to open the dialog. It filters nothing, since iOS grays out a kind of file that it does not know.
 * @param {string} id
 * @param {"files" | "folder"} kind
 * @param {(picked: Picked) => unknown} take
 */
export function picker(id, kind, take) {
  const onchange = () => {
    const files = [...(input.files ?? [])];
    if (files.length > 0) take(files.map((file) => [file.webkitRelativePath || file.name, file]));
    // Or the same file could not be chosen twice.
    input.value = "";
  };
  const input = h("input", {
    id,
    type: "file",
    hidden: true,
    multiple: true,
    webkitdirectory: kind === "folder",
    onchange,
  });
  document.body.append(input);
  return () => input.click();
}

/**
 * @param {(names: string[], hasFolder: boolean) => ((picked: Promise<Picked>) => unknown) | undefined} takerOf
 * A drop that has no taker is left to the editor.
 */
export function takeDrops(takerOf) {
  const onDrop = (/** @type {DragEvent} */ event) => {
    const items = [...(event.dataTransfer?.items ?? [])].filter((item) => item.kind === "file");
    const names = items.map((item) => item.getAsFile()?.name ?? "");
    const take = takerOf(
      names,
      items.some((item) => item.webkitGetAsEntry()?.isDirectory),
    );
    if (!take) return;
    event.preventDefault();
    event.stopPropagation();
    // The editor may be showing where a picture would land.
    event.target?.dispatchEvent(new DragEvent("dragleave", { bubbles: true }));
    take(Promise.all(items.map(filesOf)).then((found) => found.flat()));
  };
  addEventListener("drop", onDrop, { capture: true });
}

/**
 * It must be called during the drop. Chromium reads no entry for a page that is itself a file, and it alone has handles.
 * @param {DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle> }} item
 * @returns {Promise<Picked>}
 */
async function filesOf(item) {
  const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
  if (!entry?.isDirectory) return file ? [[file.name, file]] : [];
  return item.getAsFileSystemHandle ? underHandle(await item.getAsFileSystemHandle(), "") : underEntry(entry);
}

/** @param {FileSystemHandle} handle @param {string} folder @returns {Promise<Picked>} */
async function underHandle(handle, folder) {
  if (handle instanceof FileSystemFileHandle) return [[folder + handle.name, await handle.getFile()]];
  /** @type {Picked} */
  const found = [];
  for await (const inner of /** @type {FileSystemDirectoryHandle} */ (handle).values()) {
    found.push(...(await underHandle(inner, `${folder}${handle.name}/`)));
  }
  return found;
}

/** @param {FileSystemEntry} item @returns {Promise<Picked>} */
async function underEntry(item) {
  if (item.isFile) {
    const file = await new Promise((...settle) => /** @type {FileSystemFileEntry} */ (item).file(...settle));
    return [[item.fullPath.slice(1), file]];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (item).createReader();
  /** @type {Picked} */
  const found = [];
  // A folder is read a hundred entries at a time.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const entries = await new Promise((...settle) => reader.readEntries(...settle));
    if (entries.length === 0) return found;
    found.push(...(await Promise.all(entries.map(underEntry))).flat());
  }
}

// Which project a tab has open is in its address. Opening another loads the page afresh, so nothing carries over.

import { listings, newProject, read, write } from "./library.js";
import { migrate } from "./migration.js";
import { shared } from "./share.js";

/** @import { Project } from "./library.js" */
/** @import { Folder } from "./types.js" */

const PARAMETER = "project";

/**
 * The one in the address, or else the one that the page was shared with, or else the last that was worked on.
 * @param {() => Promise<Folder>} starter
 * @returns {Promise<{ project: Project, isLost: boolean }>} `isLost` if the address names one that is not here.
 */
export async function projectToOpen(starter) {
  const asked = new URLSearchParams(location.search).get(PARAMETER);
  // Whatever storage refuses now, it refuses to the first write too, and that is reported.
  await migrate().catch(() => {});
  const known = await listings().catch(() => []);
  const latest = known.find(({ sharedAt, isEdited }) => sharedAt === undefined || isEdited);
  const id = known.some((listing) => listing.id === asked) ? asked : (shared ?? latest)?.id;
  /** @type {Project | undefined} */
  const project = history.state?.unstored ?? (id && (await read(id).catch(() => undefined)));
  const fresh = async () =>
    shared ? newProject(shared.project, { id: shared.id, sharedAt: location.pathname }) : newProject(await starter());
  const opened = project || (await fresh());
  return { project: opened, isLost: asked !== null && asked !== opened.listing.id };
}

/** A shared copy's own is left out, so that a bookmark finds the copy that replaces it. @param {string} id */
export function showInAddress(id) {
  const address = new URL(location.href);
  if (id === shared?.id) address.searchParams.delete(PARAMETER);
  else address.searchParams.set(PARAMETER, id);
  if (address.href !== location.href || history.state) history.replaceState(null, "", address);
}

/** @param {string} id */
export function addressOf(id) {
  return `?${new URLSearchParams({ [PARAMETER]: id })}#edit`;
}

/** @param {Folder} folder */
export async function goToNewProject(folder) {
  const project = newProject(folder);
  try {
    await write(project);
    location.assign(addressOf(project.listing.id));
  } catch {
    history.replaceState({ unstored: project }, "", addressOf(project.listing.id));
    location.reload();
  }
}

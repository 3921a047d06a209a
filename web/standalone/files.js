// Opens and saves projects: what this page adds to the Files menu.

import { h } from "../dom.js";
import { blobOf, download } from "../download.js";
import { question } from "../question.js";
import { encoded, unpacked } from "./bytes.js";
import { sharedPage } from "./share.js";

/** @import { HostAction } from "../connection.js" */
/** @import { Project } from "./types.js" */
/** @import { Workshop } from "./workshop.js" */

/** @param {Workshop} workshop @param {() => Promise<Project>} original @returns {HostAction[]} */
export function fileActions(workshop, original) {
  const open = (/** @type {Record<string, unknown>} */ kind) => async () => openFiles(workshop, await pick(kind));
  return [
    { label: "Share", hint: "A copy of this page that opens into a game, to e-mail", run: () => share(workshop) },
    {
      label: "Save project",
      hint: "The design and its files, which the command line opens too",
      run: () => save(workshop),
    },
    { label: "Open a file", hint: "A design (.toml), or a project in a zip", run: open({ accept: ".toml,.zip" }) },
    {
      label: "Open a folder",
      hint: "A project with its pictures, fonts and templates",
      run: open({ webkitdirectory: true }),
    },
    {
      label: "Start over",
      hint: "The design that this page came with",
      run: async () => replace(workshop, await original()),
    },
    { label: "Licenses", hint: "Of the fonts and code in this page", run: showLicenses },
  ];
}

/** @param {Record<string, unknown>} kind @returns {Promise<File[]>} */
function pick(kind) {
  return new Promise((resolve) => {
    const done = () => {
      input.remove();
      resolve([...(input.files ?? [])]);
    };
    const input = h("input", { type: "file", hidden: true, ...kind, onchange: done, oncancel: done });
    document.body.append(input);
    input.click();
  });
}

/** @param {Workshop} workshop @param {File[]} picked */
async function openFiles(workshop, picked) {
  if (picked.length === 0) return;
  const pathOf = (/** @type {File} */ file) => file.webkitRelativePath || file.name;
  const sizes = picked.map((file) => ({ path: pathOf(file), bytes: file.size }));
  const wanted = new Set(await workshop.editor.ask("sift", sizes));
  const read = picked
    .filter((file) => wanted.has(pathOf(file)))
    .map(async (file) => [pathOf(file), await encoded(file)]);
  const { files, designs } = await workshop.editor.ask("unpack", Object.fromEntries(await Promise.all(read)));
  const design = designs.length === 1 ? designs[0] : await question("Which design?", null, designs);
  if (design) await replace(workshop, { design, files });
}

/** @param {Workshop} workshop @param {Project} project */
async function replace(workshop, project) {
  if (!workshop.isSaved) {
    const warning = h(
      "p",
      null,
      "This page keeps one project at a time, and you have not saved your edits to this one.",
    );
    const answer = await question("Save your work first?", warning, ["Save it first", "Discard it"]);
    if (!answer) return;
    if (answer === "Save it first") await save(workshop);
  }
  await workshop.open(project);
}

/** @param {Workshop} workshop */
async function save(workshop) {
  const { name, base64 } = await workshop.editor.ask("pack");
  download(name, blobOf(base64, "application/octet-stream"));
  await workshop.keep({ isSaved: true });
}

/** @param {Workshop} workshop */
async function share(workshop) {
  const { name, title, project } = await workshop.editor.ask("share");
  download(name, sharedPage(title, project));
}

async function showLicenses() {
  await question("Licenses", h("pre", { tabindex: 0 }, await unpacked("licenses").text()), []);
}

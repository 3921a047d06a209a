// The page that needs no install.

import { start } from "../app.js";
import { noticeOf } from "../connection.js";
import { noticeBox } from "../controls.js";
import { h } from "../dom.js";
import { blobOf } from "../download.js";
import { question } from "../question.js";
import { projectToOpen, showInAddress } from "./address.js";
import { unpacked } from "./bytes.js";
import { Core, compile } from "./core.js";
import { ProjectFiles } from "./files.js";
import { Lab } from "./lab.js";
import { OpenProject } from "./open-project.js";
import { showProjects } from "./project-list.js";
import { shared } from "./share.js";
import { Status } from "./status.js";

/** @import { Connection, HostAction, Listener } from "../connection.js" */

async function run() {
  const program = await compile();
  const core = new Core(program);
  const { project, isLost } = await projectToOpen(() => core.ask("starter"));
  const open = new OpenProject(program, project, core);
  await open.begin();
  showInAddress(open.project.listing.id);
  for (const { family, weight, base64 } of await open.ask("fonts")) {
    document.fonts.add(new FontFace(family, await blobOf(base64, "").arrayBuffer(), { weight }));
  }

  const lab = new Lab(program);
  /** @type {Listener | undefined} */
  let listener;
  /** @type {Connection} */
  const connection = {
    send: (request) => open.send(request),
    work: (work, options) => lab.work(open.project, work, options),
    listen: (given) => {
      listener = given;
    },
    get project() {
      return open.project.listing.id;
    },
  };
  const store = await start(connection, { view: project.listing.id === shared?.id ? "play" : "edit" });
  if (!store) return;

  const files = new ProjectFiles(open, store);
  const status = new Status(open, files, isLost);
  connection.actions = menu(open, files);
  await status.load();
  open.onChange = (isNew) => {
    showInAddress(open.project.listing.id);
    listener?.status(status.now());
    if (isNew) listener?.changed();
  };
  open.onChange(true);
}

/** @param {OpenProject} open @param {ProjectFiles} files @returns {HostAction[]} */
function menu(open, files) {
  const showLicenses = async () => {
    await question("Licenses", h("pre", { tabindex: 0 }, await unpacked("licenses").text()), []);
  };
  return [
    { label: "Projects", hint: "All that this browser keeps, and a new one", run: () => showProjects(open, files) },
    { label: "Save project", hint: "A file of your own, with its pictures and Notebook", run: () => files.save() },
    { label: "Open a file", hint: "A design, a saved project or a shared copy", run: files.openFile },
    { label: "Open a folder", hint: "A project with its pictures, fonts and templates", run: files.openFolder },
    { label: "Share", hint: "A copy of this page that opens into a game", run: () => files.share() },
    { label: "Licenses", hint: "Of the fonts and code in this page", run: showLicenses },
  ];
}

run().catch((error) => document.body.replaceChildren(noticeBox(noticeOf(error), "error")));

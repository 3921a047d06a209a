// The page that needs no install.

import { start } from "../app.js";
import { noticeOf } from "../connection.js";
import { noticeBox } from "../controls.js";
import { blobOf } from "../download.js";
import { compile } from "./core.js";
import { fileActions } from "./files.js";
import { sharedDesign } from "./share.js";
import { Shelf } from "./shelf.js";
import { Workshop } from "./workshop.js";

async function run() {
  const shared = sharedDesign();
  const workshop = new Workshop(await compile(), new Shelf(shared?.id ?? "own"));
  const original = async () => structuredClone(shared?.project) ?? (await workshop.editor.ask("starter"));
  await workshop.resume(original);
  for (const { family, weight, base64 } of await workshop.editor.ask("fonts")) {
    document.fonts.add(new FontFace(family, await blobOf(base64, "").arrayBuffer(), { weight }));
  }
  addEventListener("beforeunload", (event) => {
    if (workshop.status.problem && !workshop.isSaved) event.preventDefault();
  });
  await start(
    {
      send: (request) => workshop.send(request),
      work: (work, options) => workshop.work(work, options),
      listen: (listener) => workshop.listen(listener),
      actions: fileActions(workshop, original),
    },
    { view: shared ? "play" : "edit" },
  );
}

run().catch((error) => document.body.replaceChildren(noticeBox(noticeOf(error), "error")));

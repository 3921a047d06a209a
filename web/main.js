// The page as `diceworks watch` serves it.

import { start } from "./app.js";
import { connectToServer } from "./server.js";

start(await connectToServer());

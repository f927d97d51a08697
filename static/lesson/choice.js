/** The page that lists the guided games. */

import { drawCovers } from "../lib/covers.js";

drawCovers();

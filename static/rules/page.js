import { loadPictures } from "../lib/games.js";
import { contents, illustrate } from "./article.js";

const article = /** @type {HTMLElement} */ (document.querySelector(".rules"));
article.before(contents(article));
await illustrate(article);
const pictures = await loadPictures(article.dataset.game ?? "");
document.querySelector(".rules-cover")?.append(await pictures.cover());

// The pages' language: the visitor's last choice, else the browser's.

import { find } from "./dom.js";
import { WORDS } from "./words.js";

let language = localStorage.language ?? navigator.language.slice(0, 2);
if (!(language in WORDS)) language = "en";

export const words = () => WORDS[language];

// The server's messages are English; Chinese ones are looked up by code.
export const explain = (notice) => words().notices[notice.code] ?? notice.message;

// Fill in the fixed words and call `render`, now and whenever the language changes.
export function speak(render) {
  const apply = () => {
    document.documentElement.lang = words().tag;
    for (const one of document.querySelectorAll("[data-word]")) one.textContent = words()[one.dataset.word];
    for (const one of document.querySelectorAll("[data-hint]")) one.placeholder = words()[one.dataset.hint];
    document.title = document.querySelector("h1").textContent;
    render();
  };
  find("language").onclick = () => {
    localStorage.language = language = language === "en" ? "zh" : "en";
    apply();
  };
  apply();
}

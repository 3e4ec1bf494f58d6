// The pages' language: the visitor's last choice, else the browser's.

import { find } from "./dom.js";
import en from "./en.js";
import zh from "./zh.js";

const WORDS = { en, zh };

let language = localStorage.language ?? navigator.language.slice(0, 2);
if (!(language in WORDS)) language = "en";

export const words = () => WORDS[language];

// The server's messages are English; Chinese ones are looked up by code.
export const explain = (notice) => words().notices[notice.code] ?? words().otherNotice(notice);

export const when = (time) => new Date(time).toLocaleString(words().tag, { dateStyle: "medium", timeStyle: "short" });

// Show an error in a paragraph, or else `news`, or else nothing.
export function report(id, error, news = "") {
  find(id).className = `notice ${error ? "bad" : "good"}`;
  find(id).textContent = error ? explain(error) : news;
}

// Fill in the fixed words and call `render`, now and whenever the language changes.
export function speak(render) {
  const apply = () => {
    document.documentElement.lang = words().tag;
    for (const one of document.querySelectorAll("[data-word]")) one.textContent = words()[one.dataset.word];
    for (const one of document.querySelectorAll("[data-hint]")) one.placeholder = words()[one.dataset.hint];
    for (const one of document.querySelectorAll("[data-label]")) one.ariaLabel = words()[one.dataset.label];
    document.title = document.querySelector("h1").textContent;
    render();
  };
  find("language").onclick = () => {
    localStorage.language = language = language === "en" ? "zh" : "en";
    apply();
  };
  apply();
}

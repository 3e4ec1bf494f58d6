// Example problems. The text that one replaces is kept, and can be brought back.

import { find } from "../common/dom.js";
import { words } from "../common/language.js";

export function offerExamples({ picked, restored }) {
  const drafts = [];
  let example = "";
  let count = 0;
  const ownText = () => [find("text").value].filter((text) => text.trim() && text !== example);
  const write = (text) => {
    find("text").value = text;
    find("restore").hidden = !drafts.length;
  };

  find("example").onclick = () => {
    drafts.push(...ownText());
    write((example = words().examples[count++ % words().examples.length]));
    picked();
  };
  find("restore").onclick = () => {
    drafts.unshift(...ownText());
    write(drafts.pop());
    find("text").focus();
    restored();
  };
}

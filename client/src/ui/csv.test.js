import assert from "node:assert/strict";
import { test } from "node:test";
import { language } from "../messages";
import { csvText } from "./csv";

test("a name stays text in a spreadsheet", () => {
  language.value = "en";
  const names = ["=1+1", "Jan 2", "WAHR", 'Ben "B", jr', "Dörte"];
  assert.equal(csvText([names]), `"'=1+1","'Jan 2","'WAHR","Ben ""B"", jr","Dörte"\r\n`);
});

test("numbers and separators are those of the page's language", () => {
  const row = [66.7, null, { day: "2026-12-29" }];
  language.value = "en";
  assert.equal(csvText([row]), "66.7,,2026-12-29\r\n");
  language.value = "de";
  assert.equal(csvText([row]), "66,7;;2026-12-29\r\n");
});

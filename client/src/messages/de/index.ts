import type { Catalogue } from "../catalogue";
import { kalterSchlag } from "./kalter-schlag";
import { krassKariert } from "./krass-kariert";
import * as learning from "./learning";
import { pad } from "./pad";
import * as pages from "./pages";
import { problems } from "./problems";
import * as table from "./table";

export default {
  language: { name: "Deutsch", csvSeparator: ";" },
  ...pages,
  ...table,
  ...learning,
  pad,
  problems,
  kalterSchlag,
  krassKariert,
} satisfies Catalogue;

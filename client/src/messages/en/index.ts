import { kalterSchlag } from "./kalter-schlag";
import { krassKariert } from "./krass-kariert";
import * as learning from "./learning";
import * as pages from "./pages";
import { problems } from "./problems";
import * as table from "./table";

export default {
  language: { name: "English", csvSeparator: "," },
  ...pages,
  ...table,
  ...learning,
  problems,
  kalterSchlag,
  krassKariert,
};

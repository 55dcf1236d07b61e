export { GroupCards } from "./GroupCards";

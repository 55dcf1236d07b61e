export { openRecordFile } from "./sources";

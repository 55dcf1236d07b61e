export { DailyRows } from "./DailyRows";

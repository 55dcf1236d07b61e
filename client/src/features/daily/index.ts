export { DailyCard } from "./DailyCard";

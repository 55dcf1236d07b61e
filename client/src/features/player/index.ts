export { Friends } from "./Friends";

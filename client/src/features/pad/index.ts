// The pads are part of the first load, so that they open without a network.
export { GroupPadPage, MAX_DEALS_IN_ROUND } from "./GroupPadPage";
export { seatsFor } from "./matches";
export { PadLinks, WaitingPads } from "./PadLinks";
export { PadPage } from "./PadPage";
export { lineup } from "./score";

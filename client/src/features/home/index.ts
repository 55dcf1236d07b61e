export { MatchList, useMatches } from "./Matches";

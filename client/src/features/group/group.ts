import { locale } from "../../messages";
import { get, type PostInput, type PostRoute, post } from "../../net/api";
import { hasCode } from "../../net/errors";
import { perform } from "../../ui/actions";
import { tablePath } from "../../ui/paths";
import { go } from "../../ui/router";
import type { Evening, GroupPage, GroupTable, Here, ListedMember } from "../../wire";
import { ranges } from "./seating";
import { texts } from "./texts";

type Change = Extract<PostRoute, `groups/{id}/${string}`>;
type Fields<R extends Change> = Omit<PostInput<R>, "id">;

/** A group as the server last showed it, and what its member can ask for. */
export class Group {
  constructor(
    readonly page: GroupPage,
    /** These members have one of the group's pages open, or `were` here lately. */
    readonly here: Pick<Here, "members" | "were">,
    private readonly refresh: () => Promise<void>,
  ) {}

  get you(): ListedMember {
    return this.page.members.find(({ id }) => id === this.page.you) as ListedMember;
  }

  /** Those who have gone are left out. */
  get members(): ListedMember[] {
    const current = this.page.members.filter((each) => each.status === "member");
    return current.sort((one, other) => one.name.localeCompare(other.name, locale.value));
  }

  get runningEvening(): Evening | undefined {
    return this.page.evening?.is_over ? undefined : (this.page.evening ?? undefined);
  }

  /** These are the tables of the evening's latest round. */
  get round(): GroupTable[] {
    const { evening, tables } = this.page;
    return tables.filter(
      (each) => each.evening === evening?.number && each.round === evening.round,
    );
  }

  get stillPlaying(): GroupTable[] {
    return this.round.filter((table) => table.state === "running" && !table.is_struck);
  }

  get isRoundOver(): boolean {
    return !this.stillPlaying.length;
  }

  /** These tables of the latest evening are still to count, whichever round they are of. */
  private get missing(): GroupTable[] {
    return this.page.tables.filter(
      ({ evening, state, is_struck }) =>
        evening === this.page.evening?.number && state !== "finished" && !is_struck,
    );
  }

  get isFinal(): boolean {
    return Boolean(this.page.evening?.is_over) && !this.missing.length;
  }

  /** Say how far the latest evening is. */
  get stage(): string {
    const { evening } = this.page;
    if (!evening) return texts.noEvening;
    const { is_over, round, rounds } = evening;
    return is_over ? texts.eveningOver : texts.roundOf(round, Math.max(round, rounds));
  }

  /** Name the tables that the standings are waiting for, if there are any. */
  get outstanding(): string {
    // A duplicate table that has played all its deals is itself only waiting.
    const playing = this.missing.filter(({ state }) => state === "running");
    const late = playing.length || this.runningEvening ? playing : this.missing;
    const rounds = [...new Set(late.map(({ round }) => round))].sort((a, b) => a - b);
    const parts = rounds.map((round) => {
      const numbers = late.filter((each) => each.round === round).map(({ table }) => table);
      const tables = texts.theseTables(numbers.length, ranges(numbers));
      const isPlain = rounds.length === 1 && round === this.runningEvening?.round;
      return isPlain ? tables : texts.ofRound(tables, round);
    });
    return parts.length ? texts.outstanding(parts.join("; ")) : "";
  }

  /** This is the table of the round at which you still have to play. */
  get yourTable(): GroupTable | undefined {
    return this.runningEvening && this.stillPlaying.find((table) => this.sitsAt(table));
  }

  sitsAt(table: GroupTable): boolean {
    return table.seats.some(({ member }) => member === this.page.you);
  }

  nameOf(member: number): string {
    return this.page.members[member]?.name || texts.formerMember;
  }

  private post<R extends Change>(route: R, fields: Fields<R>) {
    return post(route, { ...fields, id: this.page.id } as PostInput<R>);
  }

  /** Ask for a change, and say whether it was made. It is on the screen by then. */
  async change<R extends Change>(route: R, fields: Fields<R>): Promise<boolean> {
    const done = await perform(`${route} ${JSON.stringify(fields)}`, async () => {
      await this.post(route, fields);
      await this.refresh();
      return true;
    });
    return Boolean(done);
  }

  /** Ask for a change after which the group is no longer yours, and go to the home page. */
  exit<R extends Change>(route: R, fields: Fields<R>) {
    return perform(route, async () => {
      await this.post(route, fields).catch((error) => {
        // An earlier try has worked, and its answer got lost.
        if (!hasCode(error, "no-such-group")) throw error;
      });
      go("#/");
    });
  }

  /** Have the seats drawn. That changes nothing yet. */
  draw(fields: Fields<"groups/{id}/draw">) {
    return perform("draw", () => this.post("groups/{id}/draw", fields));
  }

  seating({ number }: Evening) {
    const wanted = { id: this.page.id, number };
    return perform("seating", () => get("groups/{id}/evenings/{number}/seating", wanted));
  }

  setAttendance(number: number, is_playing: boolean) {
    return this.change("groups/{id}/members/{number}/attendance", { number, is_playing });
  }

  strike({ number, is_struck }: GroupTable) {
    return this.change("groups/{id}/matches/{number}/strike", { number, is_struck: !is_struck });
  }

  /** Take your seat at the table, or at any, and go there. */
  sitDown(table?: GroupTable) {
    return perform("sit down", async () => {
      const { id } = await (table
        ? this.post("groups/{id}/matches/{number}/seats", { number: table.number })
        : this.post("groups/{id}/seats", {}));
      go(tablePath(id));
    });
  }
}

export function formatScore(score: number): string {
  return (score / 100).toLocaleString(locale.value, { style: "percent", maximumFractionDigits: 1 });
}

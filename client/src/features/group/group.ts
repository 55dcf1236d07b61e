import { go, tablePath } from "../../app/router";
import { forgetTable, knownTable, knownTables, saveTable } from "../../app/storage/knownTables";
import { player } from "../../app/storage/player";
import { language } from "../../messages";
import { get, post } from "../../net/api";
import { hasCode } from "../../net/errors";
import { perform } from "../../ui/actions";
import type { Evening, GroupPage, GroupTable, ListedMember, Ticket } from "../../wire";
import { texts } from "./texts";

/** A group as the server last showed it, and what its member can ask for. */
export class Group {
  constructor(
    readonly page: GroupPage,
    private readonly refresh: () => Promise<void>,
  ) {}

  get you(): ListedMember {
    return this.page.members[this.page.you] as ListedMember;
  }

  /** Those who have gone are left out. */
  get members(): ListedMember[] {
    const current = this.page.members.filter((each) => each.status === "member");
    return current.sort((one, other) => one.name.localeCompare(other.name, language.value));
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

  get<T>(route: string): Promise<T> {
    return get<T>(`groups/${this.page.id}/${route}`, player.value?.key);
  }

  post<T>(route: string, body: object = {}): Promise<T> {
    return post<T>(`groups/${this.page.id}/${route}`, body, player.value?.key);
  }

  /** Ask for a change, and say whether it was made. It is on the screen by then. */
  async change(route: string, body: object = {}): Promise<boolean> {
    const done = await perform(`${route} ${JSON.stringify(body)}`, async () => {
      await this.post(route, body);
      await this.refresh();
      return true;
    });
    if (!done) void this.refresh();
    return Boolean(done);
  }

  /** Ask for a change after which the group is no longer yours, and go to the home page. */
  exit(route: string) {
    return perform(route, async () => {
      await this.post(route).catch((error) => {
        // An earlier try has worked, and its answer got lost.
        if (!hasCode(error, "no-such-group")) throw error;
      });
      go("#/");
    });
  }

  /** Take your seat at the table, or at any, and go there. With a `deal`, go to its review. */
  sitDown(table?: GroupTable, deal?: number) {
    return perform("sit down", async () => {
      const route = table ? `matches/${table.number}/seats` : "seats";
      const { id, token } = await this.post<Ticket>(route, { deal });
      // Each duplicate deal has a table, whose token the group can give out again.
      for (const old of knownTables()) {
        if (old.duplicate?.startsWith("evening/") && old.id !== id) forgetTable(old.id);
      }
      const duplicate = table?.kind === "duplicate" ? "evening/" : null;
      saveTable({ duplicate, ...knownTable(id), tokens: [token] });
      go(deal ? `#/review/${id}/` : tablePath(id));
    });
  }
}

export function formatScore(score: number): string {
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return score.toLocaleString(language.value, digits);
}

export function formatDay(day: string): string {
  return new Date(`${day}T12:00`).toLocaleDateString(language.value, { dateStyle: "medium" });
}

// The group's own page shows who is here and the tables, and offers the one next step.

import { useEffect, useState } from "preact/hooks";
import { gameNamed } from "../../games";
import { notableRules } from "../../games/houseRules";
import { GamePicture } from "../../games/parts/GamePicture";
import { t } from "../../messages";
import { formatDay } from "../../messages/dates";
import { ignoreRefusal } from "../../net/errors";
import { syncPad } from "../../net/pads/sync";
import { chime, useTitle } from "../../ui/attention";
import { ConfirmButton } from "../../ui/Dialog";
import { Frame } from "../../ui/Frame";
import { type IconName, Shortcut } from "../../ui/Icon";
import { groupPath } from "../../ui/paths";
import type { Evening } from "../../wire";
import { WaitingPads } from "../pad";
import { type Draft, planOf, useDraft } from "./draft";
import {
  AttendanceDialog,
  EndEveningDialog,
  MAX_ROUNDS,
  NewEveningDialog,
  NextRoundDialog,
} from "./EveningDialogs";
import type { Group } from "./group";
import { InviteDialog, Newcomers } from "./MembersPage";
import { MemberName, Places } from "./Places";
import { SeatingDialog } from "./SeatingDialog";
import { SettingsDialog } from "./Settings";
import { StrikeButton, TableActions, TableCard, TableCards } from "./TableCard";
import { texts } from "./texts";

type DialogName = "invite" | "settings" | "evening" | "attendance" | "round" | "end";
type Props = { group: Group; open(dialog: DialogName): void };

function button(label: string, act: () => unknown, look?: string) {
  return (
    <button key={label} type="button" class={look} onClick={act}>
      {label}
    </button>
  );
}

function NextStep({ group, open }: Props) {
  const { runningEvening: evening, yourTable: table, you, page } = group;
  if (!evening && group.members.length === 1)
    return button(texts.inviteOthers, () => open("invite"), "primary");
  if (!evening) return button(texts.sitDown, () => group.sitDown(), "primary");
  if (table?.kind === "pad" && you.is_playing) {
    return (
      <a class="button primary" href={groupPath(page.id, "pad", table.number)}>
        {texts.openPad(table.table)}
      </a>
    );
  }
  if (table && you.is_playing)
    return button(texts.goToTable(table.table), () => group.sitDown(table), "primary");
  const isLast = evening.round >= evening.rounds;
  const isDone = group.isRoundOver;
  if (you.is_organiser && isDone && isLast)
    return button(texts.endEvening, () => open("end"), "primary");
  if (you.is_organiser && isDone)
    return button(texts.drawRound(evening.round + 1), () => open("round"), "primary");
  if (!you.is_playing)
    return button(texts.dealMeIn, () => group.setAttendance(you.id, true), "primary");
  const late = isLast ? texts.lastRoundRuns : texts.fromNextRound;
  const waiting = isDone ? texts.waitingForOrganiser : texts.waitingForTables;
  return <p role="status">{group.round.some((each) => group.sitsAt(each)) ? waiting : late}</p>;
}

function RunningEvening(props: Props & { evening: Evening; setDraft(draft: Draft): void }) {
  const { group, open, evening, setDraft } = props;
  const { you, round, isRoundOver } = group;
  const isLast = evening.round >= evening.rounds;
  const nextRound = isLast ? texts.oneMoreRound : texts.nextRound;

  async function changeSeats() {
    const begun = await group.seating(evening);
    const { number, round } = evening;
    if (begun)
      setDraft({ evening: number, round, plan: planOf(evening), begun, steps: [begun.tables] });
  }

  // Once the round is over, the bar at the bottom offers what is planned next.
  return (
    <section class="group-part">
      <h2>{group.stage}</h2>
      <TableCards group={group} tables={round.filter((table) => group.sitsAt(table))} />
      {you.is_organiser && (
        <div class="buttons">
          {button(texts.attendance, () => open("attendance"))}
          {!isRoundOver && button(texts.changeSeats, changeSeats)}
          {!isRoundOver && (
            <a class="button" href={groupPath(group.page.id, "print")}>
              {texts.print}
            </a>
          )}
          {(isLast || !isRoundOver) &&
            evening.round < MAX_ROUNDS &&
            button(nextRound, () => open("round"))}
          {!(isLast && isRoundOver) && button(texts.endEvening, () => open("end"))}
        </div>
      )}
      <TableCards group={group} tables={round.filter((table) => !group.sitsAt(table))} />
      {!you.is_organiser && you.is_playing && (
        <ConfirmButton
          action={texts.mustGo}
          question={texts.mustGoQuestion}
          warning={texts.mustGoWarning}
          confirm={() => group.setAttendance(you.id, false)}
        />
      )}
    </section>
  );
}

function Head({ group, open }: Props) {
  const { id, name, terms } = group.page;
  const game = gameNamed(terms.game);
  const rules = notableRules(game, terms.rules).map((rule) => rule.summary(rule.value));
  const link = (part: string, icon: IconName, label: string) => (
    <Shortcut icon={icon} label={label} to={groupPath(id, part)} />
  );
  const opener = (dialog: DialogName, icon: IconName, label: string) => (
    <Shortcut icon={icon} label={label} to={() => open(dialog)} />
  );
  return (
    <section class="panel group-head">
      <GamePicture game={game} about={[game.title, ...rules].join(" · ")}>
        <h1 dir="auto">{name}</h1>
      </GamePicture>
      <div class="more">
        {link("season", "chart", texts.season)}
        {link("members", "people", texts.members)}
        {opener("invite", "plus", texts.invite)}
        {group.page.evening && link("wall", "screen", texts.wall)}
        {group.you.is_organiser && opener("settings", "sliders", t.home.options)}
      </div>
    </section>
  );
}

export function Overview({ group }: { group: Group }) {
  const { page, runningEvening: evening, yourTable } = group;
  const [dialog, open] = useState<DialogName | null>(null);
  const [draft, setDraft] = useDraft(group);
  const [dropped, setDropped] = useState<Draft>();
  const props = { group, setDraft, close: () => open(null) };
  const here = group.members.filter(({ id }) => group.here.members.includes(id));
  const last = page.evening?.number ?? 0;
  const others = page.tables.filter((table) => !table.round);
  const openPads = page.tables.filter(
    (table) =>
      table.kind === "pad" &&
      table.state === "running" &&
      (!table.is_struck || group.you.is_organiser) &&
      !(evening && group.round.includes(table)),
  );
  useTitle(page.name, Boolean(yourTable));
  useEffect(() => {
    if (yourTable) chime();
    // The pad then opens even if the network is gone by the time it is needed.
    if (yourTable?.pad) syncPad(yourTable.pad).catch(ignoreRefusal);
  }, [yourTable?.number]);

  return (
    <Frame>
      <div class="group">
        <div class="group-part">
          <Head group={group} open={open} />
          <Newcomers group={group} />
          <WaitingPads />
          {evening && (
            <RunningEvening group={group} open={open} evening={evening} setDraft={setDraft} />
          )}
          {openPads.length > 0 && (
            <section class="group-part">
              <h2>{texts.unfinishedPads}</h2>
              <ul class="table-cards">
                {openPads.map((table) => (
                  <TableCard key={table.number} group={group} table={table} isDated>
                    <TableActions group={group} table={table} />
                    <StrikeButton group={group} table={table} />
                  </TableCard>
                ))}
              </ul>
            </section>
          )}
          {(others.length > 0 || !evening) && (
            <section class="group-part">
              <h2>{texts.openTables}</h2>
              {others.length ? (
                <TableCards group={group} tables={others} />
              ) : (
                <p class="lead">{group.members.length > 1 ? texts.noTables : texts.nobodyYet}</p>
              )}
              {!evening && group.you.is_organiser && (
                <div class="buttons">
                  {button(texts.newEvening, () => open("evening"))}
                  {page.can_resume &&
                    button(texts.resume(last), () =>
                      group.change("groups/{id}/evenings/{number}/resumption", { number: last }),
                    )}
                </div>
              )}
            </section>
          )}
        </div>
        <div class="group-part">
          {page.evening && page.places.length > 0 && (
            <section class="panel">
              <h2>
                {evening
                  ? texts.standings
                  : texts.eveningOf(page.evening.number, formatDay(page.evening.day))}
              </h2>
              <Places group={group} places={page.places} label={texts.standings} />
              {group.outstanding && <p class="note">{group.outstanding}</p>}
              <p class="about">
                {texts.aboutEveningScore} {page.evening.is_duplicate && texts.aboutDuplicateScore}
              </p>
            </section>
          )}
          <section class="panel">
            <h2>{texts.hereNow}</h2>
            <ul class="here">
              {here.map(({ id }) => (
                <li key={id}>
                  <MemberName group={group} member={id} />
                </li>
              ))}
            </ul>
          </section>
        </div>
      </div>
      <div class="next-step">
        <NextStep group={group} open={open} />
      </div>
      {dialog === "invite" && <InviteDialog {...props} />}
      {dialog === "settings" && <SettingsDialog {...props} />}
      {dialog === "evening" && <NewEveningDialog {...props} from={dropped} />}
      {evening && dialog === "attendance" && <AttendanceDialog {...props} />}
      {evening && dialog === "round" && <NextRoundDialog {...props} evening={evening} />}
      {evening && dialog === "end" && <EndEveningDialog {...props} evening={evening} />}
      {draft && (
        <SeatingDialog
          {...{ group, draft, setDraft }}
          close={() => {
            // Who has come stays ticked, also after a reload or a draw that was taken back.
            setDropped(draft.present && draft);
            setDraft();
          }}
          done={() => {
            setDropped(undefined);
            setDraft();
            open(null);
          }}
        />
      )}
    </Frame>
  );
}

// The latest round on paper: its seating, and then an empty score sheet for each real table.

import { gameNamed } from "../../games";
import { notableRules } from "../../games/houseRules";
import { t } from "../../messages";
import { formatDay } from "../../messages/dates";
import { isolated } from "../../messages/names";
import { Frame } from "../../ui/Frame";
import type { GroupTable } from "../../wire";
import { lineup, seatsFor } from "../pad";
import type { Group } from "./group";
import { Heading } from "./Heading";
import { texts } from "./texts";

type Props = { group: Group; table: GroupTable };

function Title({ group, table, text }: Props & { text: string }) {
  const game = gameNamed(table.terms.game);
  const rules = notableRules(game, table.terms.rules).map((rule) => rule.summary(rule.value));
  const facts = [isolated(group.page.name), formatDay(table.day), game.title, ...rules];
  return (
    <hgroup>
      <h2>{text}</h2>
      <p>{facts.join(" · ")}</p>
    </hgroup>
  );
}

function EmptySheet({ group, table }: Props) {
  const game = gameNamed(table.terms.game);
  const players = table.members.map((member) => group.nameOf(member));
  const pad = { players, first_dealer: 0, rules: {}, deals: [] };
  const deals = Array.from({ length: table.deals }, (_, index) =>
    lineup(pad, seatsFor(game, players.length), index),
  );
  const [dealer = "", leader = ""] = [0, deals[0]?.playing.find(Boolean) ?? 1].map((seat) =>
    isolated(players[seat] ?? ""),
  );
  return (
    <section class="paper" style={{ "--deals": table.deals, "--people": players.length }}>
      <Title group={group} table={table} text={t.group.padTitle(table.table, table.round)} />
      <p>
        {texts.sitClockwise} {game.pad.nextDeal(leader, dealer)}.{" "}
        {deals[0]?.out.length ? texts.crossSitsOut : ""}
      </p>
      <table>
        <thead>
          <tr>
            <th scope="col">{t.common.deal}</th>
            {players.map((name) => (
              <th scope="col" dir="auto">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {deals.map(({ out }, index) => (
            <tr>
              <th scope="row">{index + 1}</th>
              {players.map((_, person) => (
                <td>{out.includes(person) && "×"}</td>
              ))}
            </tr>
          ))}
          {[game.texts().standing, texts.lost].map((label) => (
            <tr class="total">
              <th scope="row">{label}</th>
              {players.map(() => (
                <td />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function PrintPage({ group }: { group: Group }) {
  const [first] = group.round;
  return (
    <Frame>
      <Heading group={group} title={texts.onPaper} />
      {!first && <p class="lead">{texts.noEvening}</p>}
      {group.round.some((table) => table.pad) && <p class="lead">{texts.aboutPaper}</p>}
      {first && (
        <>
          <section class="paper">
            <Title group={group} table={first} text={texts.seatsOf(first.round)} />
            <ul class="paper-tables">
              {group.round.map(({ table, kind, members }) => (
                <li key={table}>
                  <h3>{texts.table(table)}</h3>
                  <small>{texts.kinds[kind === "pad" ? "pad" : "online"]}</small>
                  <ol>
                    {members.map((member) => (
                      <li>
                        <bdi>{group.nameOf(member)}</bdi>
                      </li>
                    ))}
                  </ol>
                </li>
              ))}
            </ul>
          </section>
          {group.round.map(
            (table) => table.pad && <EmptySheet key={table.number} group={group} table={table} />,
          )}
          <div class="next-step">
            <button type="button" class="primary" onClick={() => print()}>
              {texts.print}
            </button>
          </div>
        </>
      )}
    </Frame>
  );
}

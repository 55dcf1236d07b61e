import type { ComponentChildren } from "preact";
import { t } from "../../messages";
import type { Names } from "../../messages/names";
import { Face } from "../../ui/art/Face";
import { ColumnHeads } from "../../ui/ColumnHeads";

interface Props {
  names: Names;
  marked: number[];
  columns: Record<string, ComponentChildren[]>;
}

/** Return the seats that got a penalty in a deal. */
export function penalised({ penalties }: { penalties: number[] }): number[] {
  return penalties.flatMap((penalty, seat) => (penalty ? [seat] : []));
}

/** Show a table of figures with a row for each seat. */
export function BySeat({ names, marked, columns }: Props) {
  return (
    <table class="figures by-seat">
      <ColumnHeads titles={[t.common.player, ...Object.keys(columns)]} />
      <tbody>
        {names.all.map((name, seat) => (
          <tr class={marked.includes(seat) ? "marked" : undefined}>
            <th scope="row">
              <Face name={name} seat={seat} />
              {names.of(seat)}
            </th>
            {Object.entries(columns).map(([title, values]) => (
              <td key={title}>{values[seat]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

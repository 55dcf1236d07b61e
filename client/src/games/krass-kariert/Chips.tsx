import { t } from "../../messages";
import { Fact } from "../parts/Fact";

const MAX_CHIPS_DRAWN = 4;

export function Chips({ count }: { count: number }) {
  const many = count > MAX_CHIPS_DRAWN;
  return (
    <Fact look="standing chips" label={t.krassKariert.chips(count)}>
      {Array.from({ length: many ? 1 : count }, () => (
        <i class="chip" />
      ))}
      {many && `× ${count}`}
      {!count && <small>{t.krassKariert.noChips}</small>}
    </Fact>
  );
}

import { screenTexts } from "../../messages";
import type english from "../../messages/en/player";

export const texts = screenTexts<typeof english>((tag) =>
  require(`../../messages/${tag}/player.ts`),
);

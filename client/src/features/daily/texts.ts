import { screenTexts } from "../../messages";
import type english from "../../messages/en/daily";

export const texts = screenTexts<typeof english>((tag) =>
  require(`../../messages/${tag}/daily.ts`),
);

import { screenTexts } from "../../messages";
import type english from "../../messages/en/practice";

export const texts = screenTexts<typeof english>((tag) =>
  require(`../../messages/${tag}/practice.ts`),
);

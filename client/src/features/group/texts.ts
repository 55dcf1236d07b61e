import { screenTexts } from "../../messages";
import type english from "../../messages/en/group";

export const texts = screenTexts<typeof english>((tag) =>
  require(`../../messages/${tag}/group.ts`),
);
